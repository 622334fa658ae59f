package dev.dicelab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.MeasureRows;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalsTest {
    /** Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I. */
    @ParameterizedTest
    @CsvSource({
        "81, 263, 0.2553, 0.3662, wilson",
        "15, 148, 0.0578, 0.1617, clopper-pearson",
        "0, 20, 0, 0.1684, clopper-pearson",
        "1, 29, 0.0009, 0.1776, clopper-pearson",
        "20, 20, 0.8316, 1, clopper-pearson"
    })
    void ratesHaveThePublishedIntervals(int hits, int games, double low, double high, String method) {
        Estimate estimate = Intervals.rate(hits, games);
        assertThat(new double[] {estimate.low(), estimate.high()})
                .containsExactly(new double[] {low, high}, within(5e-5));
        assertThat(estimate.method()).isEqualTo(method);
    }

    @Test
    void noWinsInBillionsOfGamesStillHasAnInterval() {
        assertThat(Intervals.rate(0, 1e10).high()).isCloseTo(-Math.log(0.025) / 1e10, withinPercentage(0.1));
    }

    /** Summed over every possible count, so nothing here is left to chance. */
    @ParameterizedTest
    @CsvSource({
        "0.0004, 440",
        "0.9996, 440",
        "0.01, 300",
        "0.1, 300",
        "0.59, 300",
        "0.5, 20",
        "0.03, 1000",
        "0.97, 2000"
    })
    void aRatesIntervalCoversItWithoutBeingWide(double rate, int games) {
        BinomialDistribution counts = new BinomialDistribution(games, rate);
        double covered = 0;
        double width = 0;
        for (int hits = 0; hits <= games; hits++) {
            Estimate estimate = Intervals.rate(hits, games);
            covered += estimate.low() <= rate && rate <= estimate.high() ? counts.probability(hits) : 0;
            width += counts.probability(hits) * (estimate.high() - estimate.low());
        }
        assertThat(covered).isGreaterThan(0.94);
        // The normal width, and the 3.7 / n that even no wins at all must have.
        assertThat(width).isLessThan(3.92 * Math.sqrt(rate * (1 - rate) / games) + 3.7 / games);
    }

    @Test
    void aMeanHasStudentsInterval() {
        Estimate mean = estimate(Metric.mean("m", "", 0), 1, 2, 4, 4, 4, 5, 5, 7, 9);
        // s² = 32 / 7, and t is 2.3646 on 7 degrees of freedom.
        assertThat(mean.value()).isEqualTo(5);
        assertThat(mean.halfWidth()).isCloseTo(2.3646 * Math.sqrt(32.0 / 7 / 8), within(1e-4));
        assertThat(estimate(Metric.mean("m", "", 0), 1, 3).low()).isNaN();
    }

    @Test
    void aRatioIsOfTotalsAndNotAMeanOfRatios() {
        Estimate ratio = estimate(Metric.ratio("r", "", 0, 1), 2, 10, 1, 10, 4, 10, 5);
        // The residuals from 3 are 7, -2 and -5, and t is 4.3027 on 2 degrees of freedom.
        assertThat(ratio.value()).isEqualTo(3);
        assertThat(ratio.halfWidth()).isCloseTo(4.3027 * Math.sqrt(78.0 / 2 / 3) / (10.0 / 3), within(1e-3));
    }

    @Test
    void largeAndFractionalMeasuresAreSummedExactly() {
        assertThat(estimate(Metric.mean("m", "", 0), 1, 1e16, 0.25, -1e16, 0.75).value())
                .isEqualTo(0.25);
        assertThat(estimate(Metric.mean("m", "", 0), 1, 1e12 + 1, 1e12 + 2, 1e12 + 3)
                        .halfWidth())
                .isCloseTo(4.3027 / Math.sqrt(3), within(1e-3));
    }

    @Test
    void holmsMethodStepsDownAndStopsAtTheFirstMiss() {
        // The bars for four are 0.0125, 0.0167, 0.025 and 0.05.
        List<Difference> differences = DoubleStream.of(0.04, 0.016, 0.03, 0.012)
                .mapToObj(p -> new Difference(new Estimate(-1, -2, 0, ""), p, 100, 100))
                .toList();
        assertThat(Verdict.judge(differences))
                .extracting(Verdict::call)
                .containsExactly(Verdict.Call.UNCLEAR, Verdict.Call.LOWER, Verdict.Call.UNCLEAR, Verdict.Call.LOWER);
    }

    @Test
    void anUnclearDifferenceSaysHowManyGamesWouldSettleIt() {
        // One error from 0 at 1,000 games; 1.96 + 0.84 errors take 7,849.
        assertThat(Verdict.judge(List.of(new Difference(Estimate.around(1, 1.96, ""), 0.32, 1000, 500)))
                        .get(0)
                        .gamesToSettle())
                .hasValue(7900);
    }

    @Test
    void ratingsReproduceTheOddsThatMadeTheScores() {
        double[][] scores = {{0, 10 / 11.0, 100 / 101.0}, {1 / 11.0, 0, 10 / 11.0}, {1 / 101.0, 1 / 11.0, 0}};
        assertThat(Ratings.fit(scores)).containsExactly(new double[] {400, 0, -400}, within(1e-6));
        assertThat(Ratings.fit(new double[][] {{0, 0.5, 1}, {0.5, 0, 1}, {0, 0, 0}})[0])
                .isNaN();
    }

    private static Estimate estimate(Metric metric, int width, double... values) {
        CellTally tally = new CellTally(List.of(metric), width, false);
        tally.add(new MeasureRows(values, width, 0, values.length / width));
        return Intervals.of(metric, tally.moments(metric));
    }
}
