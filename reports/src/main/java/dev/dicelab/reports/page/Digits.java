package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.json.StoredNumbers;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.stats.Estimate;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * Writes estimates with as many decimals as their intervals warrant.
 *
 * @param share whether values are shown times 100
 * @param signed whether they are differences
 */
public record Digits(int decimals, boolean share, boolean signed) {
    private static final int MAX_DECIMALS = 7;

    /** The same decimals for a whole column, chosen by its median interval. */
    public static Digits forLevels(Metric metric, List<Estimate> column) {
        return new Digits(decimals(metric.share(), column), metric.share(), metric.isInPoints());
    }

    /** The same for differences. Those of a share are in percentage points. */
    public static Digits forDifferences(Metric metric, List<Estimate> column) {
        return new Digits(decimals(metric.share(), column), metric.share(), true);
    }

    public static String level(Metric metric, Estimate estimate) {
        return forLevels(metric, List.of(estimate)).full(estimate);
    }

    public static String difference(Metric metric, Estimate estimate) {
        return forDifferences(metric, List.of(estimate)).full(estimate);
    }

    /** The estimate in the unit that is shown. */
    public Estimate scaled(Estimate estimate) {
        double scale = share ? 100 : 1;
        return new Estimate(
                estimate.value() * scale, estimate.low() * scale, estimate.high() * scale, estimate.method());
    }

    /** The figure alone, with the digits that {@link #full} gives it. */
    public String value(Estimate estimate) {
        return full(estimate).replaceFirst(" \\(.*", "");
    }

    private static int decimals(boolean share, List<Estimate> column) {
        double[] widths = column.stream()
                .mapToDouble(Estimate::halfWidth)
                .filter(width -> width > 0)
                .sorted()
                .toArray();
        int wanted = widths.length == 0
                ? 1
                : (int) Math.ceil(0.1 - StrictMath.log10(widths[widths.length / 2] * (share ? 100 : 1)));
        return Math.min(MAX_DECIMALS, Math.max(share ? 1 : 0, wanted));
    }

    /** "57.3% (56.3 to 58.2)". */
    public String full(Estimate estimate) {
        if (!Double.isFinite(estimate.value())) {
            return Rough.NOTHING;
        }
        if (decimals < MAX_DECIMALS && (hides(estimate.value()) || hidesWidth(estimate) || hidesAll(estimate))) {
            return new Digits(decimals + 1, share, signed).full(estimate);
        }
        String value = number(estimate.value()) + (share && !signed ? "%" : "");
        if (Double.isNaN(estimate.low())) {
            return value + " (no interval)";
        }
        return value
                + (estimate.low() == estimate.high()
                        ? " (no spread)"
                        : " (" + number(estimate.low()) + " to " + number(estimate.high()) + ")");
    }

    /** Whether a rate that is not quite 0% or 100% would read as if it were. */
    private boolean hides(double value) {
        return share
                && !signed
                && value > 0
                && value < 1
                && (number(value).equals(number(0)) || number(value).equals(number(1)));
    }

    /** Whether a figure that is known to differ from 0 would read as exactly that. */
    private boolean hidesAll(Estimate estimate) {
        return estimate.value() != 0
                && estimate.low() == estimate.high()
                && number(estimate.value()).equals(number(0));
    }

    private boolean hidesWidth(Estimate estimate) {
        return estimate.low() < estimate.high() && number(estimate.low()).equals(number(estimate.high()));
    }

    private String number(double value) {
        BigDecimal rounded =
                StoredNumbers.decimal(value).movePointRight(share ? 2 : 0).setScale(decimals, RoundingMode.HALF_EVEN);
        return (signed && rounded.signum() > 0 ? "+" : "") + rounded.toPlainString();
    }
}
