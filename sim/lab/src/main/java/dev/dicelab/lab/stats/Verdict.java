package dev.dicelab.lab.stats;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.dicelab.lab.json.Fields.IfPresent;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * A difference, judged among all those of its experiment.
 *
 * @param gamesToSettle if unclear, about how many games would show a difference of the size seen, 4 times in 5
 */
public record Verdict(
        @JsonUnwrapped Estimate estimate,
        @JsonProperty("verdict") Call call,
        long gamesDiffering,
        @IfPresent OptionalLong gamesToSettle) {
    private static final double POWER = 0.8;

    public enum Call {
        HIGHER,
        LOWER,
        UNCLEAR;

        /** The call with the two cells exchanged. */
        public Call opposite() {
            return this == HIGHER ? LOWER : this == LOWER ? HIGHER : UNCLEAR;
        }
    }

    /** Holm's step-down method: the chance of any false call among them all is at most 5%. */
    public static List<Verdict> judge(List<Difference> differences) {
        if (differences.isEmpty()) {
            return List.of();
        }
        double[] sorted =
                differences.stream().mapToDouble(Difference::pValue).sorted().toArray();
        int clear = 0;
        while (clear < sorted.length && sorted[clear] <= Quantiles.ALPHA / (sorted.length - clear)) {
            clear++;
        }
        double bar = clear == 0 ? -1 : sorted[clear - 1];
        double needed = Quantiles.normal(1 - Quantiles.ALPHA / 2 / Math.max(1, sorted.length - clear))
                + Quantiles.normal(POWER);
        List<Verdict> verdicts = new ArrayList<>();
        for (Difference each : differences) {
            Call call = each.pValue() <= bar ? (each.estimate().value() > 0 ? Call.HIGHER : Call.LOWER) : Call.UNCLEAR;
            OptionalLong games = call == Call.UNCLEAR ? gamesToSettle(each, needed) : OptionalLong.empty();
            verdicts.add(new Verdict(each.estimate(), call, each.differing(), games));
        }
        return verdicts;
    }

    /** An error shrinks with the root of the games, and the difference must stand this many errors from 0. */
    private static OptionalLong gamesToSettle(Difference difference, double errors) {
        Estimate estimate = difference.estimate();
        double error = (estimate.high() - estimate.low()) / 2 / Quantiles.Z;
        double factor = errors * error / estimate.value();
        double games = Math.max(factor * factor, 1.5) * (double) difference.games();
        // More games do not take the luck out of a training.
        return games < 1e15 && !TrainingLuck.isIn(estimate)
                ? OptionalLong.of(new BigDecimal(games)
                        .round(new MathContext(2, RoundingMode.UP))
                        .longValue())
                : OptionalLong.empty();
    }
}
