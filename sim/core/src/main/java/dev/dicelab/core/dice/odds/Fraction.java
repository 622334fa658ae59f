package dev.dicelab.core.dice.odds;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigInteger;

/** A ratio of whole numbers, not necessarily in lowest terms. The denominator is above 0. */
public record Fraction(BigInteger numerator, BigInteger denominator) {
    /** Reads what {@link #text} writes. */
    @JsonCreator
    static Fraction parse(String text) {
        String[] parts = text.split("/", -1);
        return new Fraction(new BigInteger(parts[0]), new BigInteger(parts[1]));
    }

    /** The nearest double, also where neither part would fit one. */
    public double value() {
        int shift = 64 + denominator.bitLength() - numerator.bitLength();
        return Math.scalb(numerator.shiftLeft(shift).divide(denominator).doubleValue(), -shift);
    }

    /** In lowest terms, and always with its slash: {@code 1/6}, {@code 7/1}. */
    @JsonValue
    public String text() {
        BigInteger common = numerator.gcd(denominator);
        return numerator.divide(common) + "/" + denominator.divide(common);
    }
}
