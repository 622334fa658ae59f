package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
        Set<Integer> placed = Stock.placed(setup);
        for (int card = 0; card < setup.cards().size(); card++) {
            features.add(card(setup, card, placed.contains(card)));
        }
        for (Passive passive : setup.passives()) {
            if (needsVerb(passive, setup)) {
                features.add(verb(passive.rule(), passive.cue().word));
            }
        }
        for (int reward = 0; reward < setup.run().rewards().size(); reward++) {
            int pick = Move.pick(reward);
            String name = setup.run().rewards().get(reward).name();
            features.add(new Feature("run.rewards." + name, "picks it", action -> action == pick, List.of()));
        }
        return features;
    }

    /** Whether only the player's use of the verb that it waits for can set a passive off. */
    static boolean needsVerb(Passive passive, Setup setup) {
        return Move.VERBS.contains(passive.cue().word)
                && passive.cue() != Cue.ROLL
                && (passive.cue() != Cue.SCRAPE
                        || setup.effects(Effect.Scrape.class).findAny().isEmpty());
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

    private static Feature card(Setup setup, int index, boolean placed) {
        Card card = setup.cards().get(index);
        List<String> printed = setup.quantities().stream()
                .filter(card.effects()::prints)
                .map(CombatVariables::printed)
                .toList();
        IntPredicate used = action -> Actions.verb(action) <= Move.ETCH && Move.card(action) == index;
        // A card that does nothing is meant to go unused, and one that the file puts on a die fires anyway.
        return new Feature(
                "cards." + card.name(),
                "plays or etches it",
                placed || card.effects().size() == 0 ? null : used,
                printed);
    }
}
