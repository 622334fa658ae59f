package dev.dicelab.lab.experiment;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.run.Job;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Finds comparisons whose policy ignores the very thing in which the two cells differ. */
final class BlindSpots {
    /** A use that does not come up in this many games is too rare to move a figure. */
    private static final int PROBE_GAMES = 1000;

    private final Job job;
    private final int games;
    private final Map<Integer, Probe> probes = new HashMap<>();
    /** The names of what a policy left unused. */
    private final Map<Neglect, Set<String>> unused = new LinkedHashMap<>();

    /** By policy: what it should have looked at, and the names of what that is about. */
    private final Map<String, Unread> unread = new LinkedHashMap<>();

    private record Neglect(String player, String use) {}

    private record Unread(Set<Feature.Sight> sights, Set<String> names) {}

    private BlindSpots(Job job, long gamesPlayed) {
        this.job = job;
        this.games = (int) Math.min(PROBE_GAMES, gamesPlayed);
    }

    /** The comparisons are those of the job's pairs. */
    static List<String> find(Job job, List<Comparison> comparisons, List<Job.Pair> skipped) {
        if (comparisons.isEmpty()) {
            return List.of();
        }
        BlindSpots spots = new BlindSpots(job, comparisons.get(0).cell().games());
        List<String> idle = new ArrayList<>();
        List<String> unheard = new ArrayList<>();
        for (int i = 0; i < comparisons.size(); i++) {
            Comparison comparison = comparisons.get(i);
            Job.Pair pair = job.pairs().get(i);
            // A learner leaves alone only what it has found to be of no use, and that is a finding.
            if (skipped.contains(pair)
                    || job.cells().get(pair.cell()).trainings() > 0
                    || job.cells().get(pair.against()).trainings() > 0) {
                continue;
            }
            // A probe holds its cell's compiled rules, and only the cell that others are compared with is needed again.
            spots.probes.keySet().retainAll(Set.of(pair.against()));
            if (!job.cells().get(pair.cell()).hasMoves()) {
                if (comparison.identical()) {
                    unheard.add(Words.quote(comparison.cell().label()));
                }
            } else if (!spots.inspect(pair) && comparison.identical() && spots.addsAFeature(pair)) {
                idle.add(Words.quote(comparison.cell().label()));
            }
        }
        List<String> warnings = new ArrayList<>();
        if (!idle.isEmpty()) {
            warnings.add("The change in " + Words.list(idle, "and")
                    + " altered no game at all. With this player, it may never have come into play.");
        }
        if (!unheard.isEmpty()) {
            warnings.add(
                    "No game at all came out differently in " + Words.list(unheard, "and")
                            + ". If one should have, the program may ignore the change, or keep settings from an earlier request.");
        }
        spots.unused.forEach(
                (neglect, names) -> warnings.add(neglect.player() + " cannot show what " + Words.list(names, "or")
                        + " is worth: it never "
                        + (names.size() > 1 ? neglect.use().replaceFirst(" it$", " them") : neglect.use())
                        + " in the first " + Numbers.grouped(spots.games) + " games."));
        spots.unread.forEach((policy, missed) -> warnings.add(policy + " does not look at "
                + Words.list(missed.sights().stream().map(Feature.Sight::words).toList(), "or")
                + ", so its games cannot show what " + Words.list(missed.names(), "or")
                + " is worth to a player who does. In a script, use "
                + Words.list(
                        missed.sights().stream()
                                .map(sight -> Words.quote(sight.variable()))
                                .toList(),
                        "and")
                + " to look."));
        return warnings;
    }

    private boolean addsAFeature(Job.Pair pair) {
        Function<Integer, Set<String>> paths =
                index -> probe(index).features.stream().map(Feature::path).collect(Collectors.toSet());
        return !paths.apply(pair.cell()).equals(paths.apply(pair.against()))
                || !cell(pair.cell())
                        .game()
                        .rules()
                        .equals(cell(pair.against()).game().rules());
    }

    /** Notes what the policy ignores of the pair's differences, and says whether there is any such thing. */
    private boolean inspect(Job.Pair pair) {
        boolean ignored = false;
        Node.Mapping ours = cell(pair.cell()).prototype().content();
        Node.Mapping theirs = cell(pair.against()).prototype().content();
        Map<String, Node> before = Trees.paths(theirs);
        Map<String, Node> after = Trees.paths(ours);
        Map<List<String>, List<Integer>> holders = new LinkedHashMap<>();
        for (int index : List.of(pair.against(), pair.cell())) {
            for (Feature feature : probe(index).features) {
                Node a = before.get(feature.path());
                Node b = after.get(feature.path());
                if (a == null || b == null || !Trees.same(a, b)) {
                    ignored |= noteUnread(index, feature);
                    if (feature.usedBy() != null) {
                        holders.computeIfAbsent(key(feature), key -> new ArrayList<>())
                                .add(index);
                    }
                }
            }
        }
        // Use in either cell is enough: a price so high that nobody pays it is itself a finding.
        for (Map.Entry<List<String>, List<Integer>> held : holders.entrySet()) {
            ignored |= noteUnused(held.getKey(), held.getValue());
        }
        return ignored;
    }

    /** Notes a feature that none of the cells which have it ever uses, and says whether that is so. */
    private boolean noteUnused(List<String> key, List<Integer> holders) {
        if (holders.stream().anyMatch(index -> probe(index).sees(key))) {
            return false;
        }
        for (int index : holders) {
            unused.computeIfAbsent(new Neglect(who(index), key.get(1)), neglect -> new LinkedHashSet<>())
                    .add(key.get(2));
        }
        return true;
    }

    /** Notes what a cell's policy never looks at of a feature, and says whether there is any such thing. */
    private boolean noteUnread(int index, Feature feature) {
        List<Feature.Sight> sights = player(index)
                .policy()
                .reads()
                .map(reads -> feature.sights().stream()
                        .filter(sight -> !reads.contains(sight.variable()))
                        .toList())
                .orElse(List.of());
        if (!sights.isEmpty()) {
            Unread missed =
                    unread.computeIfAbsent(who(index), key -> new Unread(new LinkedHashSet<>(), new LinkedHashSet<>()));
            missed.sights().addAll(sights);
            missed.names().add(feature.name());
        }
        return !sights.isEmpty();
    }

    private Cell cell(int index) {
        return job.cells().get(index);
    }

    private String who(int index) {
        return Speaker.ofPolicy(
                        player(index).name(), cell(index).policies().get(0).content())
                .title();
    }

    private Seat player(int index) {
        return cell(index).seats().get(0);
    }

    private Probe probe(int index) {
        return probes.computeIfAbsent(index, key -> new Probe(cell(key), job.seed(), games));
    }

    private static List<String> key(Feature feature) {
        return List.of(feature.path(), feature.use(), feature.name());
    }

    /** Plays a cell's first games again, only as far as is needed to see a feature used. */
    private static final class Probe implements Watcher {
        final List<Feature> features;

        private final Cell cell;
        private final String seed;
        private final int games;
        private final Set<Integer> actions = new HashSet<>();
        private int played;

        Probe(Cell cell, String seed, int games) {
            this.features = cell.moves().features();
            this.cell = cell;
            this.seed = seed;
            this.games = games;
        }

        boolean sees(List<String> key) {
            Feature feature = features.stream()
                    .filter(candidate -> key(candidate).equals(key))
                    .findFirst()
                    .orElseThrow();
            IntPredicate use = requireNonNull(feature.usedBy());
            while (actions.stream().noneMatch(use::test)) {
                if (played == games) {
                    return false;
                }
                int count = Math.min(games - played, played + 1);
                cell.watch(this, seed, played, count);
                played += count;
            }
            return true;
        }

        @Override
        public void chose(GameState state, int action) {
            actions.add(action);
        }
    }
}
