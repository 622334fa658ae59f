package dev.dicelab.core.odds;

import org.jspecify.annotations.Nullable;

/** A probability or a mean, with its exact fraction where that is known. */
public record Amount(double value, @Nullable Fraction fraction) {
    public static Amount of(Fraction fraction) {
        return new Amount(fraction.value(), fraction);
    }

    public static Amount rounded(double value) {
        return new Amount(value, null);
    }
}
