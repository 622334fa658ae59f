package dev.dicelab.lab.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.conformance.Promise;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code conform}: how the game of a prototype stands by the contract.
 *
 * @param abilities the optional ones that a plug-in can have; none where a program plays
 */
public record Conform(String prototype, String game, List<Promise> promises, List<Ability> abilities) {
    /** An optional interface of a game, and what the lab does with it. */
    public record Ability(String name, String use, boolean present) {}

    public static Conform of(CellFactory factory, Reference prototype, List<Change> changes) {
        LoadedPrototype loaded = factory.load(prototype, changes);
        String label = loaded.input().label();
        loaded.game().requireAllowed(label);
        Recipe usual = new Recipe(prototype, Reference.typed("conform", Request.DEFAULT_POLICY), null, changes, "");
        List<Promise> promises =
                new ArrayList<>(loaded.game().examine(() -> factory.cell(usual).seats()));
        Game game = loaded.game().byMoves();
        if (game == null) {
            return new Conform(label, loaded.gameName(), promises, List.of());
        }
        promises.add(Promise.tested(
                "rules",
                "Each rule can be switched off.",
                () -> game.rules().forEach(rule -> requireRemovable(factory, prototype, changes, rule))));
        return new Conform(
                label,
                loaded.gameName(),
                List.copyOf(promises),
                List.of(
                        new Ability("Carded", "cards", game instanceof Carded),
                        new Ability("Solvable", "solve", game instanceof Solvable),
                        new Ability("Explained", "a run's histograms and use of verbs", game instanceof Explained),
                        new Ability("Narrated", "replays in the game's own words", game instanceof Narrated),
                        new Ability("Scored", "a search that sees small gains", game instanceof Scored),
                        new Ability("Observed", "the expert", game instanceof Observed)));
    }

    /** Otherwise {@code ablate} would find that the rule is worth nothing. */
    private static void requireRemovable(CellFactory factory, Reference prototype, List<Change> changes, Rule rule) {
        List<Change> without = Stream.concat(changes.stream(), Stream.of(Change.off(rule.path())))
                .toList();
        String problem;
        try {
            if (factory.load(prototype, without).game().rules().stream()
                    .noneMatch(left -> left.path().equals(rule.path()))) {
                return;
            }
            problem = "the rule is still in force";
        } catch (InputException e) {
            problem = "the prototype is refused; to see why, add --set " + rule.path() + "=off";
        }
        throw new Promise.NotKept(Promise.Verdict.FAIL, "with " + Words.quote(rule.path()) + " off, " + problem);
    }

    public boolean isKept() {
        return promises.stream().noneMatch(promise -> promise.verdict() == Promise.Verdict.FAIL);
    }
}
