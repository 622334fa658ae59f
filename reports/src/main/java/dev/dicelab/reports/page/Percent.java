package dev.dicelab.reports.page;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.json.StoredNumbers;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes chances that are known exactly. */
public final class Percent {
    private Percent() {}

    /** With so many decimals, and never as 0% or 100% unless it is. */
    public static String of(double chance, int decimals) {
        BigDecimal rounded = StoredNumbers.decimal(chance).movePointRight(2).setScale(decimals, RoundingMode.HALF_EVEN);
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

    /** The same in whole percents, with no sign, for where there is little room. */
    public static String whole(double chance) {
        return of(chance, 0).replace("%", "");
    }

    /** Any other exact figure, without trailing zeros. */
    public static String number(double value, int decimals) {
        return Numbers.plain(
                new BigDecimal(StoredNumbers.figure(value, true)).setScale(decimals, RoundingMode.HALF_EVEN));
    }
}
