package dev.dicelab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.MeasureRows;
import dev.dicelab.lab.tally.Moments;
import dev.dicelab.lab.tally.PairTally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures that are the same in all games but a few. The count of those is binomial, so chances are sums, not samples. */
class RareGamesTest {
    private static final Metric MEAN = Metric.mean("m", "", 0);
    private static final Metric RATIO = Metric.ratio("r", "", 0, 1);
    private static final double ERROR_RATE = 0.01;
    private static final List<Integer> LOOKS = List.of(1000, 2000, 4000, 8000);

    /** Tallies any number of each of some kinds of game, from sums of 1, 2, 4 and so on of them. */
    private static final class Games<T> {
        private final Supplier<T> blank;
        private final BiConsumer<T, T> merge;
        private final List<List<T>> doublings = new ArrayList<>();

        Games(Supplier<T> blank, BiConsumer<T, double[]> add, BiConsumer<T, T> merge, double[]... kinds) {
            this.blank = blank;
            this.merge = merge;
            for (double[] kind : kinds) {
                List<T> sums = new ArrayList<>(List.of(blank.get()));
                add.accept(sums.get(0), kind);
                for (int bit = 0; bit < 17; bit++) {
                    T twice = blank.get();
                    merge.accept(twice, sums.get(bit));
                    merge.accept(twice, sums.get(bit));
                    sums.add(twice);
                }
                doublings.add(sums);
            }
        }

        T of(int... counts) {
            T tally = blank.get();
            for (int kind = 0; kind < counts.length; kind++) {
                for (int left = counts[kind]; left > 0; left &= left - 1) {
                    merge.accept(tally, doublings.get(kind).get(Integer.numberOfTrailingZeros(left)));
                }
            }
            return tally;
        }
    }

    private static Games<CellTally> cell(Metric metric, double[]... kinds) {
        return new Games<>(
                () -> new CellTally(List.of(metric), 2, false).withTails(),
                (tally, game) -> tally.add(row(game, 0)),
                CellTally::merge,
                kinds);
    }

    /** Each kind of game has the two measures of one cell, then those of the other. */
    private static Games<PairTally> pair(Metric metric, double[]... kinds) {
        return new Games<>(
                () -> new PairTally(List.of(metric), List.of(metric)).withTails(),
                (tally, game) -> tally.add(row(game, 0), row(game, 2)),
                PairTally::merge,
                kinds);
    }

    private static MeasureRows row(double[] game, int from) {
        return new MeasureRows(Arrays.copyOfRange(game, from, from + 2), 2, 0, 1);
    }

    private static double[] game(double... measures) {
        return measures;
    }

    /** Counts too unlikely to be worth trying are taken as misses. */
    private static double missed(int games, double share, double truth, IntFunction<Estimate> byRareGames) {
        BinomialDistribution counts = new BinomialDistribution(null, games, share);
        return 1
                - IntStream.rangeClosed(
                                counts.inverseCumulativeProbability(1e-5),
                                counts.inverseCumulativeProbability(1 - 1e-5))
                        .filter(rare -> {
                            Estimate interval = byRareGames.apply(rare);
                            return !(truth < interval.low() || truth > interval.high());
                        })
                        .mapToDouble(counts::probability)
                        .sum();
    }

    /** A wrong verdict, on any band, needs a look that misses the truth. */
    private static void assertHolds(
            List<Integer> looks, double share, double truth, BiFunction<Bounds, int[], Estimate> figure) {
        double wrong = 0;
        for (int games : looks) {
            Bounds bounds = new Bounds(ERROR_RATE / looks.size(), games == looks.get(looks.size() - 1));
            wrong += missed(games, share, truth, rare -> figure.apply(bounds, new int[] {games - rare, rare}));
        }
        assertThat(wrong).isLessThan(ERROR_RATE);
    }

    @Test
    void tenForAWinInAnEasyFightKeepsTheErrorRateOverTheDefaultBudget() {
        Metric metric = MEAN.within(new Range(0, 10));
        Games<CellTally> games = cell(metric, game(10), game(0));
        assertHolds(
                List.of(1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 100_000),
                0.0059,
                9.941,
                (bounds, counts) -> bounds.of(metric, games.of(counts).moments(metric)));
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 0.0059", "0, 10, 0.0059", "-1000000, -999999.5, 0.002", "7, 3, 0.03"})
    void aMeanKeepsTheErrorRateThoughItsRangeIsNotKnown(double usual, double rare, double share) {
        Games<CellTally> games = cell(MEAN, game(usual), game(rare));
        assertHolds(
                LOOKS,
                share,
                usual + share * (rare - usual),
                (bounds, counts) -> bounds.of(MEAN, games.of(counts).moments(MEAN)));
    }

    @ParameterizedTest
    @CsvSource({"0.0002", "0.001", "0.004"})
    void aKnownRangeCoversGamesThatTheWholeBudgetMayMiss(double share) {
        Metric metric = MEAN.within(new Range(0, 10));
        Games<CellTally> games = cell(metric, game(10), game(0));
        assertHolds(
                List.of(1000),
                share,
                10 - 10 * share,
                (bounds, counts) -> bounds.of(metric, games.of(counts).moments(metric)));
    }

    /** Half the usual games are a little higher, so the figure varies even before a rare game comes. */
    @Test
    void aLittleNoiseDoesNotHideTheRareGames() {
        Metric metric = MEAN.within(new Range(0, 10.25));
        Games<CellTally> games = cell(metric, game(10.25), game(9.75), game(0));
        assertHolds(
                LOOKS,
                0.002,
                9.98,
                (bounds, counts) -> bounds.of(
                        metric,
                        games.of(counts[0] / 2, counts[0] - counts[0] / 2, counts[1])
                                .moments(metric)));
    }

    @Test
    void aRatioKeepsTheErrorRate() {
        Games<CellTally> games = cell(RATIO, game(30, 3), game(0, 5));
        assertHolds(
                LOOKS,
                0.005,
                30 * 0.995 / (3 * 0.995 + 5 * 0.005),
                (bounds, counts) -> bounds.of(RATIO, games.of(counts).moments(RATIO)));
    }

    /** Every game differs, and nearly all by as much. */
    @Test
    void aGapKeepsTheErrorRate() {
        Games<PairTally> means = pair(MEAN, game(12, 0, 2, 0), game(2, 0, 2, 0));
        assertHolds(LOOKS, 0.003, 9.97, (bounds, counts) -> bounds.difference(MEAN, means.of(counts), Range.ANY));
        Games<PairTally> ratios = pair(RATIO, game(24, 2, 6, 3), game(4, 2, 6, 3));
        assertHolds(LOOKS, 0.003, 9.97, (bounds, counts) -> bounds.difference(RATIO, ratios.of(counts), Range.ANY));
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "1, -10", "0.001, 5", "-250, 1000000"})
    void shiftingScalingOrMirroringAFigureDoesTheSameToItsBounds(double scale, double shift) {
        for (Metric kind : List.of(MEAN, RATIO)) {
            Estimate plain = moved(kind, 1, 0);
            Estimate moved = moved(kind, scale, shift);
            assertThat(((scale > 0 ? moved.low() : moved.high()) - shift) / scale)
                    .isCloseTo(plain.low(), within(1e-8));
            assertThat(((scale > 0 ? moved.high() : moved.low()) - shift) / scale)
                    .isCloseTo(plain.high(), within(1e-8));
        }
    }

    /** As a ratio it is a mean among some games. */
    private static Estimate moved(Metric kind, double scale, double shift) {
        Metric metric = kind.within(Range.only(shift).span(Range.only(12 * scale + shift)));
        Games<CellTally> games = cell(metric, game(10 * scale + shift, 1), game(scale + shift, 1), game(0, 0));
        return new Bounds(1e-4, false)
                .of(metric, games.of(997, 3, kind.equals(RATIO) ? 2000 : 0).moments(metric));
    }

    /** Deviations -3, -1, 0, 4 have Σd² = 26 and Σd⁴ = 338, whether summed as whole numbers or as decimals. */
    @ParameterizedTest
    @CsvSource({"5", "0.5", "1000000"})
    void theGamesBehindASpreadFollowFromItsFourthPowers(double mean) {
        Moments moments = cell(MEAN, game(mean - 3), game(mean - 1), game(mean), game(mean + 4))
                .of(1, 1, 1, 1)
                .moments(MEAN);
        assertThat(moments.gamesBehindSpread(1)).isCloseTo(26.0 * 26 / 338, within(1e-12));
    }

    /** One side misses in a rare game that the other does not count; in the rest both hit. */
    @Test
    void aGapInARateAmongSomeGamesKeepsTheErrorRateWhereNoGameHasDiffered() {
        Metric metric = Metric.rateAmong("r", "", 0, 1);
        Games<PairTally> games = pair(metric, game(1, 1, 1, 1), game(0, 1, 0, 0));
        assertHolds(
                List.of(1000),
                0.002,
                -0.002,
                (bounds, counts) -> bounds.difference(metric, games.of(counts), new Range(-1, 1)));
    }

    /** 2,010 of 4,020 against 2,000 of 4,000. Two separate intervals would leave some six points either way. */
    @Test
    void aGapInARateAmongSomeGamesIsNarrowWhereFewGamesDiffer() {
        Metric metric = Metric.rateAmong("r", "", 0, 1);
        PairTally tally = pair(
                        metric,
                        game(1, 1, 1, 1),
                        game(0, 1, 0, 1),
                        game(0, 0, 0, 0),
                        game(1, 1, 0, 0),
                        game(0, 1, 0, 0))
                .of(2000, 2000, 4000, 10, 10);
        Estimate gap = new Bounds(0.001, false).difference(metric, tally, new Range(-1, 1));
        assertThat(gap.method()).isEqualTo("paired-clopper-pearson");
        assertThat(gap.low()).isBetween(-0.01, -0.002);
        assertThat(gap.high()).isBetween(0.002, 0.01);
    }

    /** Student's t alone covers 91% with 4 rare games to expect. With none seen, a figure shows no spread. */
    @ParameterizedTest
    @CsvSource({"10, 0, 0.004", "0, 10, 0.004", "10, 0, 0.007", "0, 10, 0.02"})
    void theOrdinaryIntervalCoversANearlyConstantMean(double usual, double rare, double share) {
        Metric metric = MEAN.within(new Range(0, 10));
        Games<CellTally> games = cell(metric, game(usual), game(rare));
        assertThat(missed(
                        1000,
                        share,
                        usual + share * (rare - usual),
                        count -> Intervals.of(
                                metric, games.of(1000 - count, count).moments(metric))))
                .isLessThan(0.05);
    }

    @Test
    void aFigureOfNoKnownRangeStopsAtZeroUnlessAGameWasNegative() {
        Games<CellTally> games = cell(MEAN, game(0), game(50), game(-1));
        assertThat(Intervals.of(MEAN, games.of(999, 1).moments(MEAN)).low()).isZero();
        assertThat(Intervals.of(MEAN, games.of(998, 1, 1).moments(MEAN)).low()).isNegative();
        assertThat(Intervals.of(MEAN, games.of(2, 1).moments(MEAN)).low()).isNegative();
    }
}
