package dev.dicelab.lab.prose;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.json.StoredNumbers;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.TrainingLuck;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Writes a metric's figures for a sentence: "59%" or "8.9". An interval follows only where luck could move the digits that
 * are shown by much.
 *
 * @param unit what follows a figure
 * @param extra the digits beyond the usual ones
 */
public record Rough(Metric metric, String unit, int extra) {
    /** In place of a figure among games of which there were none, such as those in which a reward was picked. */
    public static final String NOTHING = "nothing to count";

    private static final int MOST_EXTRA = 3;

    /** Of a share; and of any other figure, as a share of its size. */
    private static final double WIDE = 0.03;

    private static final double WIDE_FOR_ITS_SIZE = 0.1;

    /** The same for a difference that is worth a mention. */
    private static final double NOTABLE = 0.02;

    private static final double NOTABLE_FOR_ITS_SIZE = 0.1;

    public static Rough of(Metric metric, CellResult cell) {
        String margin = cell.labels().marginUnit();
        return new Rough(
                metric,
                metric.share() ? "%" : margin != null && metric.name().equals(Metric.MARGIN) ? " " + margin : "",
                0);
    }

    /** With the digits that it takes for two figures to read differently. */
    public Rough tellingApart(Estimate one, Estimate other) {
        return extra < MOST_EXTRA && one.value() != other.value() && bare(one).equals(bare(other))
                ? new Rough(metric, unit, extra + 1).tellingApart(one, other)
                : this;
    }

    public String full(Estimate estimate) {
        return isWide(estimate) ? withInterval(estimate) : bare(estimate);
    }

    /** So is that of a figure which rests on too few games to have an interval. */
    public boolean isWide(Estimate estimate) {
        return Double.isNaN(estimate.halfWidth())
                || estimate.halfWidth()
                        > (metric.share() ? WIDE : Math.max(1, WIDE_FOR_ITS_SIZE * Math.abs(estimate.value())));
    }

    public String withInterval(Estimate estimate) {
        if (isFloor(estimate) || !(estimate.low() < estimate.high())) {
            return bare(estimate);
        }
        return bare(estimate) + " (" + digits(estimate.low(), RoundingMode.FLOOR) + " to "
                + digits(estimate.high(), RoundingMode.CEILING) + ")";
    }

    /** A learnt win rate is a floor, and "at least" claims only what its whole interval bears out. */
    public String bare(Estimate estimate) {
        return isFloor(estimate)
                ? "at least " + digits(estimate.low(), RoundingMode.FLOOR) + unit
                : value(estimate.value());
    }

    /** From the lowest to the highest: "58% to 63%". */
    public String span(List<Estimate> estimates) {
        Estimate lowest = Collections.min(estimates, Comparator.comparing(Estimate::value));
        Estimate highest = Collections.max(estimates, Comparator.comparing(Estimate::value));
        if (isFloor(lowest)) {
            return bare(Collections.min(estimates, Comparator.comparing(Estimate::low)));
        }
        String from = value(lowest.value());
        String to = value(highest.value());
        return estimates.size() == 1 ? full(lowest) : from.equals(to) ? from : from + " to " + to;
    }

    /** Never 0% or 100% unless it is. */
    public String value(double value) {
        if (!Double.isFinite(value)) {
            return NOTHING;
        }
        String text = digits(value, RoundingMode.HALF_EVEN);
        if (!metric.share() || value <= 0 || value >= 1 || !text.matches("(0|100)(\\.0*)?")) {
            return text + unit;
        }
        if (extra == 0) {
            return new Rough(metric, unit, 1).value(value);
        }
        BigDecimal least = BigDecimal.ONE.movePointLeft(extra);
        return (value < 0.5
                        ? "under " + least.toPlainString()
                        : "over " + BigDecimal.valueOf(100).subtract(least).toPlainString())
                + unit;
    }

    /** Whether two figures are far enough apart to be worth a sentence, if they clearly differ. */
    public boolean isNotable(Estimate one, Estimate other) {
        double size = Math.max(Math.abs(one.value()), Math.abs(other.value()));
        return Math.abs(one.value() - other.value()) >= (metric.share() ? NOTABLE : NOTABLE_FOR_ITS_SIZE * size);
    }

    /** "the win rate", "the first thrower's win rate" or "damage a turn". */
    public String noun() {
        String label = lower(metric);
        if (metric.name().matches("winRate|.*WinRate") && label.endsWith(" wins")) {
            return "the " + label.replaceFirst(" wins$", "'s win rate");
        }
        if (metric.name().equals(Metric.WIN_RATE) && !label.endsWith(" rate")) {
            return "the win rate";
        }
        return metric.name().equals(Metric.MARGIN) || label.endsWith(" rate") ? "the " + label : label;
    }

    /** The same where a verb must agree with it, as it could not with both "turns" and "damage". */
    public String subject() {
        if (noun().startsWith("the ")) {
            return noun();
        }
        return (noun().equals("turns") ? "the number of " : "the figure for ") + noun();
    }

    /** The label within a sentence. A first word such as "HP" or "closeWin" keeps its capitals. */
    public static String lower(Metric metric) {
        String label = metric.label();
        return label.matches("\\p{Lu}\\p{Ll}*([\\s'].*)?")
                ? label.substring(0, 1).toLowerCase(Locale.ROOT) + label.substring(1)
                : label;
    }

    private boolean isFloor(Estimate estimate) {
        return metric.name().equals(Metric.WIN_RATE) && TrainingLuck.isIn(estimate) && estimate.low() >= 0.01;
    }

    /** Whole percents; and of other figures two digits, or all that stand before the point. */
    private String digits(double value, RoundingMode mode) {
        BigDecimal number = StoredNumbers.decimal(value).movePointRight(metric.share() ? 2 : 0);
        BigDecimal rounded = number.round(new MathContext(2, mode));
        int usual = metric.share() || number.signum() == 0 ? 0 : Math.max(0, 2 - rounded.precision() + rounded.scale());
        return String.format(Locale.ROOT, "%,." + (usual + extra) + "f", number.setScale(usual + extra, mode));
    }
}
