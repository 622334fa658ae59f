package dev.dicelab.prototypes.combat.spec;

import java.math.BigDecimal;

/** A share of some HP, in whole parts, so that no rounding of binary fractions moves a threshold. */
public record Share(long parts) {
    public static final Share NONE = new Share(0);

    /** Few enough that the HP of all enemies, times these, fits a long. */
    private static final long WHOLE = 100_000_000_000L;

    public static Share of(BigDecimal share) {
        return new Share(share.multiply(BigDecimal.valueOf(WHOLE)).longValue());
    }

    public long floorOf(long hp) {
        return parts * hp / WHOLE;
    }

    /** The least HP that is not below this share. */
    public long ceilingOf(long hp) {
        return (parts * hp + WHOLE - 1) / WHOLE;
    }
}
