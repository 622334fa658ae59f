package dev.dicelab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.MeasureRows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundsTest {
    /** Summed over every possible count, so nothing here is left to chance. */
    @ParameterizedTest
    @CsvSource({"0.5, 0.0001", "0.003, 0.0001", "0.98, 0.000001"})
    void aRateIsMissedNoMoreOftenThanTheRisk(double rate, double risk) {
        BinomialDistribution counts = new BinomialDistribution(400, rate);
        double missed = IntStream.rangeClosed(0, 400)
                .filter(hits -> {
                    Estimate bounds = Bounds.rate(hits, 400, risk);
                    return rate < bounds.low() || rate > bounds.high();
                })
                .mapToDouble(counts::probability)
                .sum();
        assertThat(missed).isBetween(risk / 100, risk);
    }

    /** A measure that is 50 in a rare game and else 0 is 50 times a rate, whose exact bound is known. */
    @Test
    void aMeanThatRestsOnAFewGamesIsStillCovered() {
        Metric metric = Metric.mean("m", "", 0);
        for (int rare = 1; rare <= 10; rare++) {
            double[] values = new double[1000];
            Arrays.fill(values, 0, rare, 50);
            CellTally tally = new CellTally(List.of(metric), 1, false).withTails();
            tally.add(new MeasureRows(values, 1, 0, values.length));
            assertThat(new Bounds(1e-4, false).of(metric, tally.moments(metric)).high())
                    .isGreaterThan(50 * Bounds.rate(rare, 1000, 1e-4).high());
        }
    }
}
