package dev.dicelab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.MeasureRows;
import dev.dicelab.lab.tally.PairTally;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells whose trainings have made-up win rates, so that the truth is known. */
class TrainingLuckTest {
    private static final Metric RATE = Metric.rate(Metric.WIN_RATE, "Win rate", 0);
    private static final int GAMES = 512;
    private static final int TRAININGS = 4;
    private static final int TRIALS = 1000;

    private final Random random = new Random(1);

    private MeasureRows games(DoubleSupplier skill) {
        double[] rates = DoubleStream.generate(skill).limit(TRAININGS).toArray();
        return new MeasureRows(
                IntStream.range(0, GAMES)
                        .mapToDouble(game -> random.nextDouble() < rates[game % TRAININGS] ? 1 : 0)
                        .toArray(),
                1,
                0,
                GAMES);
    }

    private static CellTally tally(MeasureRows rows, int trainings) {
        CellTally tally = new CellTally(List.of(RATE), 1, true).playedBy(trainings);
        tally.add(rows);
        return tally;
    }

    private int calledDifferent(DoubleSupplier one, DoubleSupplier other, int trainings) {
        int called = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            MeasureRows ours = games(one);
            MeasureRows theirs = games(other);
            PairTally pair = new PairTally(List.of(RATE), List.of(RATE));
            pair.add(ours, theirs);
            Difference difference = TrainingLuck.between(RATE, tally(ours, trainings), tally(theirs, trainings))
                    .widen(Difference.of(RATE, pair));
            called += Verdict.judge(List.of(difference)).get(0).call() == Verdict.Call.UNCLEAR ? 0 : 1;
        }
        return called;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoCopiesTrainedApartAreSeldomCalledDifferentThoughTheGamesAloneWouldSaySo(boolean someStick) {
        DoubleSupplier skill =
                () -> someStick ? random.nextDouble() < 0.15 ? 0.45 : 0.75 : 0.6 + 0.1 * random.nextGaussian();

        assertThat(calledDifferent(skill, skill, TRAININGS)).isLessThanOrEqualTo(TRIALS / 20);
        assertThat(calledDifferent(skill, skill, 0)).isGreaterThan(TRIALS / 5);
    }

    @Test
    void aRealGapIsStillFound() {
        assertThat(calledDifferent(
                        () -> 0.7 + 0.03 * random.nextGaussian(), () -> 0.5 + 0.03 * random.nextGaussian(), TRAININGS))
                .isGreaterThan(TRIALS * 9 / 10);
    }

    @Test
    void aCellsIntervalIsStudentsOnItsTrainings() {
        // 50%, 75%, 50% and 75%: the standard error is 0.0722, and t on three degrees is 3.182.
        MeasureRows rows = new MeasureRows(
                IntStream.range(0, GAMES)
                        .mapToDouble(game -> game / 4 % 4 < 2 + game % 2 ? 1 : 0)
                        .toArray(),
                1,
                0,
                GAMES);

        Estimate estimate = Intervals.of(RATE, tally(rows, TRAININGS));

        assertThat(estimate.low()).isCloseTo(0.625 - 0.2297, within(1e-3));
        assertThat(estimate.high()).isCloseTo(0.625 + 0.2297, within(1e-3));
        assertThat(estimate.method()).isEqualTo("wilson-trainings");
    }
}
