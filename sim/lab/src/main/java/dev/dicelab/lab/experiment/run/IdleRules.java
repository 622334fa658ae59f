package dev.dicelab.lab.experiment.run;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.policy.Reason;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the rules of a user's scripts that could decide and never do, which is usually a mistake. */
final class IdleRules implements Watcher {
    private static final int PROBE_GAMES = 1000;
    private static final int SLOW_PROBE_GAMES = 20;

    private final Cell cell;

    /** By seat: the reasons that are rules and have not decided yet. */
    private final List<Set<Integer>> idle = new ArrayList<>();

    private final Set<Integer> legalVerbs = new HashSet<>();
    private final int[] actions;

    private IdleRules(Cell cell) {
        this.cell = cell;
        actions = new int[cell.moves().maxActions()];
        for (int seat = 0; seat < cell.seats().size(); seat++) {
            List<Reason> reasons = cell.seats().get(seat).policy().reasons();
            Reference file = cell.policies().get(seat).reference();
            // A built-in has rules for many prototypes, and so has some that are idle in each.
            idle.add(IntStream.range(0, file.isPath() ? reasons.size() : 0)
                    .filter(i -> reasons.get(i).verb() != Reason.NO_RULE)
                    .boxed()
                    .collect(Collectors.toCollection(TreeSet::new)));
        }
    }

    /** Plays the cell's first games again, only as far as is needed to see every rule decide. */
    static List<String> warnings(Cell cell, String seed, long games) {
        if (!cell.hasMoves()) {
            return List.of();
        }
        IdleRules probe = new IdleRules(cell);
        long most = Math.min(games, cell.isSlow() ? SLOW_PROBE_GAMES : PROBE_GAMES);
        if (probe.idle.stream().allMatch(Set::isEmpty)) {
            return List.of();
        }
        Batch batch = cell.newBatch(probe);
        double[] row = new double[cell.measures().size()];
        for (int game = 0; game < most && !probe.idle.stream().allMatch(Set::isEmpty); game++) {
            batch.play(seed, game, 1, row);
        }
        return IntStream.range(0, cell.seats().size())
                .boxed()
                .flatMap(seat -> probe.warning(seat, most).stream())
                .toList();
    }

    private Optional<String> warning(int seat, long games) {
        List<String> rules = idle.get(seat).stream()
                .map(cell.seats().get(seat).policy().reasons()::get)
                .filter(reason -> legalVerbs.contains(reason.verb()))
                .map(reason -> reason.words(cell.moves()))
                .toList();
        return rules.isEmpty()
                ? Optional.empty()
                : Optional.of("The script " + Words.quote(cell.seats().get(seat).name()) + " never used "
                        + Words.list(rules, "or")
                        + " to choose a move in the first " + Numbers.grouped(games) + " games of "
                        + cell.prototype().label() + ".");
    }

    @Override
    public void decided(int seat, int reason) {
        idle.get(seat).remove(reason);
    }

    @Override
    public void chose(GameState state, int action) {
        for (int verb = 0; verb < cell.moves().verbs().size(); verb++) {
            if (state.legal(verb, actions, 0) > 0) {
                legalVerbs.add(verb);
            }
        }
    }
}
