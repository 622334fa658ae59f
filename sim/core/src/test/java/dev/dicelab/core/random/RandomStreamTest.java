package dev.dicelab.core.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;

/** The pinned values come from a separate implementation of what docs/reference/statistics.md describes. They must never change. */
class RandomStreamTest {
    @Test
    void theGeneratorIsSplitMix64() {
        SplittableRandom reference = new SplittableRandom(1234567);
        for (int i = 0; i < 100; i++) {
            assertThat(SplitMix.draw(1234567, i)).isEqualTo(reference.nextLong());
        }
    }

    @Test
    void seedsArePinned() {
        assertThat(Seeds.of("1")).isEqualTo(0x4687cd939adeafdfL);
        assertThat(Seeds.of("é🎲")).isEqualTo(Seeds.of("e\u0301🎲")).isEqualTo(0x262376ffbab7473eL);
        assertThat(Seeds.game(Seeds.of("1"), 0)).isEqualTo(0x86c23c23fb67f3c0L);
        assertThat(Seeds.game(Seeds.of("1"), 5_000_000_000L)).isEqualTo(0x38497934ed027bffL);
    }

    @Test
    void theMappingFromDrawsToADieIsPinned() {
        RandomStream stream = new RandomStream("number");
        stream.start(0x86c23c23fb67f3c0L);
        assertThat(IntStream.range(0, 12).map(i -> stream.nextInt(6)))
                .containsExactly(4, 3, 3, 0, 0, 2, 3, 4, 0, 5, 4, 4);
        stream.seek(3);
        assertThat(IntStream.range(0, 12).map(i -> stream.nextInt(6)))
                .containsExactly(4, 2, 4, 0, 2, 0, 0, 4, 2, 5, 2, 1);
    }

    @Test
    void firstDrawsAreIndependentAcrossStreamsAndNeighbouringGames() {
        RandomStream a = new RandomStream("number");
        RandomStream b = new RandomStream("element");
        long[] counts = new long[216];
        int previous = 0;
        for (int game = 0; game < 100_000; game++) {
            a.start(Seeds.game(7, game));
            b.start(Seeds.game(7, game));
            int first = a.nextInt(6);
            counts[previous * 36 + first * 6 + b.nextInt(6)]++;
            previous = first;
        }
        double[] even = DoubleStream.generate(() -> 1).limit(216).toArray();
        assertThat(new ChiSquareTest().chiSquareTest(even, counts)).isGreaterThan(0.001);
    }
}
