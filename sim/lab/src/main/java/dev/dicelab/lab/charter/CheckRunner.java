package dev.dicelab.lab.charter;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.hunt.Hunting;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.run.GameFailure;
import dev.dicelab.lab.run.Job;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.run.Tallies;
import dev.dicelab.lab.stats.Bounds;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.UseTally;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Plays the games of one check. Clauses about the same cells share their games. */
final class CheckRunner {
    private static final int WATCHED_GAMES = 1000;

    /** Past this, an interval is nearly all the luck of training, and more games would only cost time. */
    private static final int ENOUGH_FOR_A_LEARNER = 8000;

    final String seed;
    final Looks looks;

    private final Runner runner;
    private final Map<List<String>, Series> series = new HashMap<>();
    private final Map<List<Object>, Hunting.Haul> hauls = new HashMap<>();
    private final Map<List<Object>, Watcher> watchers = new HashMap<>();

    /** Each cell on the check's seed, with the most games that any clause played of it. */
    private final Map<String, CheckPlan.PlayedCell> played = new LinkedHashMap<>();

    CheckRunner(Runner runner, String seed, Looks looks) {
        this.runner = runner;
        this.seed = seed;
        this.looks = looks;
    }

    List<CheckPlan.PlayedCell> played() {
        return List.copyOf(played.values());
    }

    /** Plays one cell, or two as a pair, until the bounds of a figure lie inside its band or outside. */
    Ruling.Reading decide(
            List<CheckedCell> setups, String name, Band band, BiFunction<Bounds, Tallies, Estimate> figure) {
        Series games = series(setups);
        Ruling.Reading reading = looks.until(
                games.count,
                count -> band.judge(name, figure.apply(looks.boundsAt(count), games.upTo(count)), count),
                seen -> seen.call() != Ruling.Call.UNDECIDED
                        || (games.job.hasLearner() && seen.games() >= ENOUGH_FOR_A_LEARNER));
        for (int i = 0; i < setups.size(); i++) {
            played.merge(
                    setups.get(i).key(),
                    new CheckPlan.PlayedCell(setups.get(i).cell(), games.tallies.cell(i)),
                    (old, next) -> next.tally().games() > old.tally().games() ? next : old);
        }
        return reading;
    }

    /** The games so far of cells that a clause has been decided on. */
    Tallies tallies(List<CheckedCell> setups) {
        return series(setups).tallies;
    }

    private Series series(List<CheckedCell> setups) {
        return series.computeIfAbsent(
                setups.stream().map(CheckedCell::key).toList(),
                key -> new Series(seed, setups, Set.of(Job.Extra.TAILS)));
    }

    /** A search for loops alone is short. The other kinds share one hunt. */
    Hunting.Haul hunt(CheckedCell setup, Hunting hunting, long budget, Discovery.Kind kind) {
        Set<Discovery.Kind> kinds =
                kind == Discovery.Kind.LOOP ? Set.of(kind) : Set.of(Discovery.Kind.COMBO, Discovery.Kind.DOMINANT);
        return hauls.computeIfAbsent(List.of(setup.key(), budget, kinds), key -> {
            runner.monitor().expect(budget);
            return hunting.run(
                    runner, seed, budget, looks.risk() * looks.counts().size(), kinds);
        });
    }

    /** A cell on some other seed and count. */
    CellTally repeat(CheckedCell setup, String otherSeed, long games) {
        return new Series(otherSeed, List.of(setup), Set.of()).upTo(games).cell(0);
    }

    /** What a cell's first games use, for counts of games that never go down. */
    LongFunction<UseTally> uses(CheckedCell setup) {
        Series games = new Series(seed, List.of(setup), Set.of(Job.Extra.USES));
        return count -> games.upTo(count).uses(0);
    }

    /** Plays some games on this thread, for a batch that has a watcher. */
    void watch(Batch batch, Cell cell, long from, long to) {
        double[] row = new double[cell.measures().size()];
        for (long game = from; game < to; game++) {
            try {
                batch.play(seed, game, 1, row);
            } catch (Throwable thrown) {
                throw GameFailure.of(cell, seed, game, thrown).reported();
            }
        }
        runner.monitor().played(to - from);
    }

    /** The games that probes watch. Their number does not follow the budget, so neither does a proof. */
    Probed.Games games(CheckedCell setup) {
        return new Probed.Games() {
            @Override
            public int count() {
                return WATCHED_GAMES;
            }

            @Override
            public <W extends Watcher> W watchedBy(Class<W> kind, Function<GameState, W> maker) {
                return kind.cast(watchers.computeIfAbsent(List.of(setup.key(), kind), key -> {
                    Cell cell = setup.cell();
                    GameState state = cell.newState();
                    W watcher = maker.apply(state);
                    watch(cell.newBatch(state, cell.seats(), watcher), cell, 0, WATCHED_GAMES);
                    return watcher;
                }));
            }
        };
    }

    /** The first games of one cell or a pair, to which more can be added. */
    private final class Series {
        private final Job job;
        private Tallies tallies = new Tallies();
        private long count;

        Series(String ownSeed, List<CheckedCell> setups, Set<Job.Extra> extras) {
            job = new Job(
                    ownSeed,
                    setups.stream().map(CheckedCell::cell).toList(),
                    setups.size() == 2 ? List.of(GapQuestion.PAIR) : List.of(),
                    extras);
        }

        Tallies upTo(long games) {
            // If a game fails, the sums hold a part of the range, and another clause must not build on them.
            Tallies sums = tallies;
            long from = count;
            tallies = new Tallies();
            count = 0;
            runner.play(job, from, games, sums);
            tallies = sums;
            count = games;
            return sums;
        }
    }
}
