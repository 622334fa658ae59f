package dev.dicelab.core.dice.odds;

import org.jspecify.annotations.Nullable;

/** A probability or a mean, with its exact fraction where that is known. */
public record OddsValue(double value, @Nullable Fraction fraction) {
    public static OddsValue of(Fraction fraction) {
        return new OddsValue(fraction.value(), fraction);
    }

    public static OddsValue rounded(double value) {
        return new OddsValue(value, null);
    }
}
