package dev.dicelab.reports.page;

import dev.dicelab.core.settings.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes chances that are known exactly. */
public final class Percent {
    private Percent() {}

    /** With so many decimals, and never as 0% or 100% unless it is. */
    public static String of(double chance, int decimals) {
        BigDecimal rounded = new BigDecimal(chance).movePointRight(2).setScale(decimals, RoundingMode.HALF_EVEN);
        BigDecimal least = BigDecimal.ONE.movePointLeft(decimals);
        BigDecimal all = BigDecimal.valueOf(100);
        if (chance > 0 && rounded.signum() == 0) {
            return "<" + least.toPlainString() + "%";
        }
        return (chance < 1 && rounded.compareTo(all) == 0
                        ? ">" + all.subtract(least).toPlainString()
                        : rounded.toPlainString())
                + "%";
    }

    /** Any other exact figure, without trailing zeros. */
    public static String number(double value, int decimals) {
        return Numbers.plain(new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN));
    }
}
