package dev.dicelab.lab.tally;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Distribution;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.Toy;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TallyBytesTest {
    private static final Game GAME = new Toy(1, 0.5, 0, 0, "", 0);
    private static final Metric TURNS = GAME.metrics().get(1);
    private static final Metric DAMAGE = GAME.metrics().get(2);

    /** Won, turns and damage of games 0 to 2, and of games 3 and 4. */
    private static final MeasureRows EARLY = new MeasureRows(new double[] {0, 2, 7.5, 1, 4, -3, 1, 2, 9}, 3, 0, 3);

    private static final MeasureRows LATE = new MeasureRows(new double[] {1, 6, 0.25, 0, 1, 12}, 3, 3, 2);

    private interface Writing {
        void to(DataOutput out) throws IOException;
    }

    private static byte[] bytes(Writing writing) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writing.to(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static DataInput back(Writing writing) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(bytes(writing)));
    }

    @Test
    void numbersArePackedAsProtocolBuffersPackSignedOnes() throws IOException {
        assertThat(bytes(out -> Packed.write(out, -1))).containsExactly(1);
        assertThat(bytes(out -> Packed.write(out, 75))).containsExactly(0x96, 1);
        for (long value : new long[] {0, 63, 64, -65, Long.MAX_VALUE, Long.MIN_VALUE}) {
            assertThat(Packed.readLong(back(out -> Packed.write(out, value)))).isEqualTo(value);
        }
    }

    @Test
    void aSumComesBackExactly() throws IOException {
        for (double value : new double[] {0, -7, 0.1, -1e300, 0x1p61, 0x1p61 - 256, Double.MIN_VALUE}) {
            ExactSum sum = new ExactSum();
            sum.add(value);
            sum.add(3);
            ExactSum read = new ExactSum();
            read.merge(back(sum::write));
            assertThat(read.value()).isEqualByComparingTo(new BigDecimal(value).add(BigDecimal.valueOf(3)));
        }
    }

    @Test
    void equalSumsHaveEqualBytes() throws IOException {
        ExactSum halves = new ExactSum();
        halves.add(0.5);
        halves.add(9.5);
        ExactSum whole = new ExactSum();
        whole.add(10);
        assertThat(bytes(halves::write)).isEqualTo(bytes(whole::write));
    }

    @Test
    void rowsComeBackBitForBit() throws IOException {
        double[] values = {1, -0.0, 0.1, Double.NaN, -5, 3e9};
        MeasureRows read = MeasureRows.read(back(new MeasureRows(values, 2, 5_000_000_000L, 3)::write));
        assertThat(List.of(read.first(), read.count(), read.width())).isEqualTo(List.of(5_000_000_000L, 3, 2));
        assertThat(IntStream.range(0, 6).mapToObj(i -> read.get(i / 2, i % 2)))
                .containsExactly(1.0, -0.0, 0.1, Double.NaN, -5.0, 3e9);
    }

    @Test
    void aCellsBytesAddToTheGamesItHas() throws IOException {
        CellTally early = new CellTally(GAME.metrics(), 3, true);
        early.add(EARLY);
        CellTally all = new CellTally(GAME.metrics(), 3, true);
        all.add(LATE);
        all.merge(back(early::write));
        assertThat(all.games()).isEqualTo(5);
        assertThat(all.moments(DAMAGE).sum(0)).isEqualTo(25.75);
        // The turns 2, 4, 2, 6 and 1 have mean 3, and squared distances from it that add up to 16.
        assertThat(all.moments(TURNS).variance(1)).isEqualTo(4);
        assertThat(all.groupSum(2, 1)).isEqualTo(-3);
    }

    @Test
    void aPairComesBack() throws IOException {
        PairTally pair = new PairTally(GAME.metrics(), GAME.metrics());
        pair.add(EARLY, new MeasureRows(new double[] {0, 2, 0, 1, 1, 0, 1, 2, 0}, 3, 0, 3));
        PairTally read = new PairTally(GAME.metrics(), GAME.metrics());
        read.merge(back(pair::write));
        assertThat(read.differing(TURNS)).isEqualTo(1);
        // The turns differ by 0, 3 and 0.
        assertThat(read.moments(TURNS).variance(1, -1)).isEqualTo(3);
    }

    @Test
    void detailsComeBack() throws IOException {
        DieView die = new DieView("red", List.of(new DieView.Side("é", DieView.Look.ETCHED)), DieView.NONE);
        DieView other = new DieView("blue", List.of(new DieView.Side("", DieView.Look.BLANK)), 0);
        DetailTally early = details();
        early.add(EARLY);
        early.add(0, 2, 0, 5);
        early.build("one", List.of(die), true);
        early.build("two", List.of(other, die), false);
        DetailTally late = details();
        late.add(LATE);
        late.build("one", List.of(die), false);

        DetailTally read = details();
        read.merge(back(late::write));
        read.merge(back(early::write));
        assertThat(read.figures(0).stream().map(row -> row.get(0).sum(0))).containsExactly(0.0, 0.0, 5.0);
        assertThat(read.turns().bars()).hasSize(4).containsEntry(2L, new Histogram.Bar(2, 0));
        assertThat(read.histograms().get(0).bars()).containsEntry(-5L, new Histogram.Bar(1, 1));
        assertThat(read.firstOfEachOutcome()).containsExactly(1L, 0L);
        assertThat(read.closestGame()).isEqualTo(3);
        assertThat(read.builds())
                .isEqualTo(Map.of(
                        "one", new DetailTally.Build(2, 1, List.of(die)),
                        "two", new DetailTally.Build(1, 0, List.of(other, die))));
        early.merge(late);
        assertThat(bytes(read::write)).isEqualTo(bytes(early::write));
    }

    private static DetailTally details() {
        Explained explained = new Explained() {
            @Override
            public int turnsMeasure() {
                return 1;
            }

            @Override
            public int marginMeasure() {
                return 2;
            }

            @Override
            public List<Distribution> distributions() {
                return List.of(new Distribution("damage", "Damage", 2, 5));
            }

            @Override
            public List<DetailTable> tables() {
                return List.of(new DetailTable("t", "T", "Row", String::valueOf, List.of(DetailTable.mean("m", "M"))));
            }
        };
        return new DetailTally(GAME, explained, List.of());
    }
}
