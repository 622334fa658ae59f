package dev.dicelab.lab.tally;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Distribution;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Reason;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What is kept of one cell's games to explain them: the game's own tables, the use of verbs, and histograms. */
public final class DetailTally implements Notes {
    /** There is no bound on different builds, so only this many games are looked at. */
    public static final int BUILD_GAMES = 10_000;

    private final Game game;
    private final Explained explained;
    private final List<Seat> seats;
    private final List<DetailTable> tables = new ArrayList<>();
    /** By table, row and column; rows are added as games reach them. */
    private final Moments[][][] figures;

    /** By table: the figures that are not yet in {@link #figures}. */
    private final SmallSums[] pending;

    private final List<Histogram> histograms;
    private final Histogram turns;
    private final Map<String, Build> builds = new HashMap<>();
    private double closestMargin = Double.POSITIVE_INFINITY;
    private long closestGame;
    private long firstWon = Long.MAX_VALUE;
    private long firstNotWon = Long.MAX_VALUE;

    public record Build(long games, long wins, List<DieView> dice) {
        private Build and(Build other) {
            return new Build(games + other.games, wins + other.wins, dice);
        }
    }

    public DetailTally(Game game, Explained explained, List<Seat> seats) {
        this.seats = seats;
        this.game = game;
        this.explained = explained;
        tables.addAll(explained.tables());
        tables.addAll(ChoiceWatcher.tables(game));
        tables.addAll(ReasonWatcher.tables(game, seats));
        figures = new Moments[tables.size()][0][];
        pending = tables.stream()
                .map(table -> new SmallSums(table.columns().size()))
                .toArray(SmallSums[]::new);
        histograms = explained.distributions().stream().map(Histogram::new).toList();
        turns = new Histogram(new Distribution("turns", "Turns", explained.turnsMeasure(), 1));
    }

    /** What the play loop must be given, for the tables to fill. */
    public Watcher watcher() {
        return new ChoiceWatcher(
                game,
                explained.turnsMeasure(),
                this,
                explained.tables().size(),
                new ReasonWatcher(seats, this, tables.size() - seats.size()),
                explained.watcher(this, new SeatPlayout(seats.get(0).policy())).orElse(null));
    }

    public void add(MeasureRows rows) {
        settle();
        histograms.forEach(histogram -> histogram.add(rows));
        turns.add(rows);
        int won = game.metrics().get(0).measure();
        for (int i = 0; i < rows.count(); i++) {
            offerClosest(Math.abs(rows.get(i, explained.marginMeasure())), rows.first() + i);
        }
        for (int i = 0; i < rows.count() && rows.first() + i < Math.max(firstWon, firstNotWon); i++) {
            if (rows.get(i, won) == 1) {
                firstWon = Math.min(firstWon, rows.first() + i);
            } else {
                firstNotWon = Math.min(firstNotWon, rows.first() + i);
            }
        }
    }

    @Override
    public void add(int table, int row, int column, double value, double per) {
        row(table, row)[column].add(value, per);
    }

    @Override
    public void add(int table, int row, int column, long value, long per) {
        if (SmallSums.canTake(value, per)) {
            pending[table].add(row, column, value, per);
        } else {
            add(table, row, column, (double) value, (double) per);
        }
    }

    @Override
    public boolean wantsBuild(long gameIndex) {
        return gameIndex < BUILD_GAMES;
    }

    @Override
    public void build(String description, List<DieView> dice, boolean won) {
        builds.merge(description, new Build(1, won ? 1 : 0, dice), Build::and);
    }

    public void merge(DetailTally other) {
        other.settle();
        for (int table = 0; table < figures.length; table++) {
            for (int row = 0; row < other.figures[table].length; row++) {
                Moments[] columns = row(table, row);
                for (int column = 0; column < columns.length; column++) {
                    columns[column].merge(other.figures[table][row][column]);
                }
            }
        }
        for (int i = 0; i < histograms.size(); i++) {
            histograms.get(i).merge(other.histograms.get(i));
        }
        turns.merge(other.turns);
        firstWon = Math.min(firstWon, other.firstWon);
        firstNotWon = Math.min(firstNotWon, other.firstNotWon);
        other.builds.forEach((description, build) -> builds.merge(description, build, Build::and));
        offerClosest(other.closestMargin, other.closestGame);
    }

    /** Done before any figure is read. */
    private void settle() {
        for (int i = 0; i < pending.length; i++) {
            int table = i;
            pending[table].emptyInto((row, column, sums, from) -> row(table, row)[column].add(sums, from));
        }
    }

    private void offerClosest(double margin, long index) {
        if (margin < closestMargin || (margin == closestMargin && index < closestGame)) {
            closestMargin = margin;
            closestGame = index;
        }
    }

    private Moments[] row(int table, int row) {
        int had = figures[table].length;
        if (row >= had) {
            figures[table] = Arrays.copyOf(figures[table], row + 1);
            for (int added = had; added <= row; added++) {
                figures[table][added] = tables.get(table).columns().stream()
                        .map(column -> Moments.of(column, 1))
                        .toArray(Moments[]::new);
            }
        }
        return figures[table][row];
    }

    public List<DetailTable> tables() {
        return Collections.unmodifiableList(tables);
    }

    /** A table's rows, each with its columns. */
    public List<List<Moments>> figures(int table) {
        settle();
        return Stream.of(figures[table]).map(List::of).toList();
    }

    /** The rules of the seats' scripts that decided in no game. The second seat's are marked as the opponent's. */
    public List<String> idleRules() {
        settle();
        List<String> idle = new ArrayList<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            List<Reason> reasons = seats.get(seat).policy().reasons();
            for (int row = 0; row < reasons.size(); row++) {
                if (reasons.get(row).verb() != Reason.NO_RULE
                        && row(tables.size() - seats.size() + seat, row)[0].sum(0) == 0) {
                    idle.add((seat == 0 ? "" : "opponent ") + reasons.get(row).words(game));
                }
            }
        }
        return idle;
    }

    public List<Histogram> histograms() {
        return histograms;
    }

    public Histogram turns() {
        return turns;
    }

    public Map<String, Build> builds() {
        return Collections.unmodifiableMap(builds);
    }

    public long closestGame() {
        return closestGame;
    }

    /** The indexes of the first game that was won and of the first that was not, of those that there are. */
    public LongStream firstOfEachOutcome() {
        return LongStream.of(firstWon, firstNotWon).filter(index -> index != Long.MAX_VALUE);
    }

    public void write(DataOutput out) throws IOException {
        settle();
        for (Moments[][] table : figures) {
            Packed.write(out, table.length);
            for (Moments[] row : table) {
                for (Moments figure : row) {
                    figure.write(out);
                }
            }
        }
        for (Histogram histogram : histograms) {
            histogram.write(out);
        }
        turns.write(out);
        Packed.write(out, firstWon);
        Packed.write(out, firstNotWon);
        out.writeDouble(closestMargin);
        Packed.write(out, closestGame);
        Packed.write(out, builds.size());
        DieBytes dice = new DieBytes();
        for (Map.Entry<String, Build> build : new TreeMap<>(builds).entrySet()) {
            Packed.write(out, build.getKey());
            Packed.write(out, build.getValue().games());
            Packed.write(out, build.getValue().wins());
            dice.write(out, build.getValue().dice());
        }
    }

    public void merge(DataInput in) throws IOException {
        for (int table = 0; table < figures.length; table++) {
            int rows = Packed.readInt(in);
            for (int row = 0; row < rows; row++) {
                for (Moments figure : row(table, row)) {
                    figure.merge(in);
                }
            }
        }
        for (Histogram histogram : histograms) {
            histogram.merge(in);
        }
        turns.merge(in);
        firstWon = Math.min(firstWon, Packed.readLong(in));
        firstNotWon = Math.min(firstNotWon, Packed.readLong(in));
        offerClosest(in.readDouble(), Packed.readLong(in));
        DieBytes dice = new DieBytes();
        for (int left = Packed.readInt(in); left > 0; left--) {
            builds.merge(
                    Packed.readText(in),
                    new Build(Packed.readLong(in), Packed.readLong(in), dice.read(in)),
                    Build::and);
        }
    }
}
