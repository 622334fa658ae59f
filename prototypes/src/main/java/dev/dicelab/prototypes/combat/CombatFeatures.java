package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What a policy must do, or read, for each rule and card of a fight to count. */
final class CombatFeatures {
    private CombatFeatures() {}

    static List<Feature> of(Setup setup) {
        List<Feature> features = new ArrayList<>();
        for (Rule rule : setup.rules().inForce()) {
            switch (rule.name()) {
                case "etch", "scrape", "nudge", "reroll" -> features.add(verb(rule, rule.name()));
                case "styles" -> features.add(verb(rule, "etch"));
                case "knownFace" -> features.add(new Feature(rule.path(), "", null, List.of("known")));
                case "doubles" -> Stream.of(Move.NUMBER, Move.ELEMENT).forEach(die -> features.add(etchOn(rule, die)));
                default -> {}
            }
        }
        for (int card = 0; card < setup.cards().size(); card++) {
            features.add(card(setup.cards().get(card), card));
        }
        return features;
    }

    private static Feature verb(Rule rule, String name) {
        int verb = Move.VERBS.indexOf(name);
        return new Feature(rule.path(), "uses " + name, action -> Actions.verb(action) == verb, List.of());
    }

    private static Feature etchOn(Rule rule, int die) {
        return new Feature(
                rule.path(),
                "etches the " + Move.DICE.get(die) + " die",
                action -> Actions.verb(action) == Move.ETCH && Move.die(action) == die,
                List.of());
    }

    private static Feature card(Card card, int index) {
        List<String> printed = Stream.of(Effect.Type.values())
                .filter(type -> card.effects().printed(type) > 0)
                .map(CombatVariables::printed)
                .toList();
        IntPredicate used = action -> Actions.verb(action) <= Move.ETCH && Move.card(action) == index;
        // A card that does nothing is meant to go unused.
        return new Feature(
                "cards." + card.name(), "plays or etches it", card.effects().size() == 0 ? null : used, printed);
    }
}
