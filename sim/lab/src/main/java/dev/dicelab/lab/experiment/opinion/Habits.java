package dev.dicelab.lab.experiment.opinion;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.results.Habit;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Intervals;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.MeasureRows;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the kinds of move that a learner and a script make in the same first games, and finds where they differ most. */
public final class Habits implements Watcher {
    private static final int GAMES = 256;
    private static final int MOST = 8;

    /** In times a game. */
    private static final double SMALLEST = 0.1;

    private final Observed observed;
    private final Metric metric = Metric.mean("times", "Times", 0).within(Range.NOT_NEGATIVE);
    private final Map<String, double[]> counts = new TreeMap<>();
    private final int games;
    private final int trainings;
    private int game;

    private Habits(Cell cell, String seed, int games) {
        this.observed = (Observed) cell.moves();
        this.games = games;
        trainings = cell.trainings();
        cell.watch(this, seed, 0, games);
    }

    /** The two cells have one prototype, and each has played so many games. */
    public static List<Habit> of(Cell learner, String id, Cell script, String seed, long played) {
        int games = (int) Math.min(GAMES, played);
        Habits ours = new Habits(learner, seed, games);
        Habits theirs = new Habits(script, seed, games);
        return Stream.concat(ours.counts.keySet().stream(), theirs.counts.keySet().stream())
                .distinct()
                .map(move -> new Habit(id, script.players(), move, theirs.estimate(move), ours.estimate(move)))
                .filter(habit -> habit.expert().low() > habit.script().high()
                        || habit.expert().high() < habit.script().low())
                .filter(habit -> gap(habit) >= SMALLEST)
                .sorted(Comparator.comparingDouble(Habits::gap).reversed())
                .limit(MOST)
                .toList();
    }

    private static double gap(Habit habit) {
        return Math.abs(habit.expert().value() - habit.script().value());
    }

    private Estimate estimate(String move) {
        CellTally tally = new CellTally(List.of(metric), 1, true).playedBy(trainings);
        tally.add(new MeasureRows(counts.getOrDefault(move, new double[games]), 1, 0, games));
        return Intervals.of(metric, tally);
    }

    @Override
    public @Nullable Listener listener() {
        return null;
    }

    @Override
    public void chose(GameState state, int action) {
        observed.habit(state, action).ifPresent(move -> counts.computeIfAbsent(move, key -> new double[games])[game]++);
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        game++;
    }
}
