package dev.dicelab.lab.experiment.opinion;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.results.Finding.Call;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Puts what the script and the expert make of one change into words. */
final class FindingText {
    private FindingText() {}

    /** The unit is that of the margin. */
    static Finding of(Comparison script, Comparison expert, String unit) {
        Call verdict = Call.of(Call.of(script), Call.of(expert));
        return new Finding(
                script.cell().id(),
                script.against().id(),
                Call.of(script),
                Call.of(expert),
                verdict,
                script.cell().label() + ", against " + script.against().label() + ": " + verdict.words()
                        + ". The expert " + account(expert, true, unit) + ". The script " + account(script, false, unit)
                        + ".",
                expert.cell().id(),
                script.decidingMetric(),
                expert.decidingMetric());
    }

    private static String account(Comparison comparison, boolean learnt, String unit) {
        if (comparison.identical()) {
            return "has the same result in every game";
        }
        double now = comparison.cell().winRate().value();
        double before = comparison.against().winRate().value();
        int decimals = percent(now, 0, learnt).equals(percent(before, 0, learnt))
                        || Math.min(now, before) < 0.01
                        || Math.max(now, before) > 0.99
                ? 1
                : 0;
        String rates = (learnt ? floor(comparison.cell(), decimals) : percent(now, decimals, false)) + " in place of "
                + percent(before, decimals, learnt);
        String doubt = Call.of(comparison) == Call.UNCLEAR ? ", which may be luck" : "";
        if (!comparison.decidingMetric().equals(Metric.MARGIN)) {
            return "wins " + rates + doubt;
        }
        double gain = comparison.verdict(Metric.MARGIN).estimate().value();
        String size = new BigDecimal(Math.abs(gain))
                        .round(new MathContext(Math.abs(gain) < 1 ? 1 : 2))
                        .toPlainString() + " " + unit;
        return now > 0.5
                ? "wins either way (at least "
                        + percent(
                                Math.min(
                                        comparison.cell().winRate().low(),
                                        comparison.against().winRate().low()),
                                1,
                                true)
                        + " of games), with " + size + (gain > 0 ? " more" : " less") + doubt
                : "loses either way, by " + size + (gain > 0 ? " less" : " more") + doubt + ", and wins " + rates;
    }

    /** The measured rate, and as "at least" only what the whole interval bears out. */
    private static String floor(CellResult cell, int decimals) {
        return percent(cell.winRate().value(), decimals, true) + " (at least "
                + percent(cell.winRate().low(), decimals, true) + ")";
    }

    /** A floor is rounded down, and nothing is rounded up to 100%. */
    private static String percent(double share, int decimals, boolean floor) {
        return BigDecimal.valueOf(share)
                        .movePointRight(2)
                        .setScale(decimals, floor || share > 0.99 ? RoundingMode.FLOOR : RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }
}
