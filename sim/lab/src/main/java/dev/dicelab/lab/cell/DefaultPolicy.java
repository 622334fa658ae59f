package dev.dicelab.lab.cell;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Words;
import java.util.List;

/**
 * Says what to do where a game, such as a plug-in's, lacks the policy that plays when none is named. No other takes its
 * place unasked: figures of random play would be read as those of a competent player.
 */
final class DefaultPolicy {
    private DefaultPolicy() {}

    /** The built-in policies that a game can name. */
    static List<String> namesFor(Catalog catalog, String game) {
        return catalog.builtIns().stream()
                .filter(builtIn ->
                        builtIn.kind() == Kind.POLICY && (builtIn.game() == null || game.equals(builtIn.game())))
                .map(BuiltIn::name)
                .toList();
    }

    private static boolean isLacking(Catalog catalog, String game) {
        return !namesFor(catalog, game).contains(Recipe.DEFAULT_POLICY);
    }

    static void requireIfNamed(Catalog catalog, String seat, Reference policy, String game) {
        if (policy.inline() == null && policy.name().equals(Recipe.DEFAULT_POLICY) && isLacking(catalog, game)) {
            List<String> others = namesFor(catalog, game).stream()
                    .filter(name -> !name.equals("search") && !name.equals(Recipe.EXPERT))
                    .toList();
            throw policy.error("the game " + game + " has no policy '" + Recipe.DEFAULT_POLICY
                    + "', which plays when none is named; give --" + seat + " with " + Words.list(others, "or")
                    + ", or with a script's file ('dicelab show' lists what a script can read)");
        }
    }

    /** For a policy that has another within it, as a search has. */
    static void requireIfWithin(Catalog catalog, String seat, Input policy, String game, List<Change> changes) {
        policy.parameters().forEach((name, value) -> {
            String path = seat + "." + name;
            if (value.node().text().equals(Recipe.DEFAULT_POLICY)
                    && changes.stream().noneMatch(change -> change.path().equals(path))
                    && isLacking(catalog, game)) {
                throw policy.error("the " + name + " of " + policy.label() + " is '" + Recipe.DEFAULT_POLICY
                        + "', which the game " + game + " does not have; add --set " + path
                        + "=random, or name a script's file there");
            }
        });
    }
}
