package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.Rule;
import dev.dicelab.prototypes.combat.observe.CardVariables;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a policy must do, or read, for each rule and card of a fight to count. */
final class CombatFeatures {
    private static final Set<Cue> OF_VERBS = Set.of(Cue.PLAY, Cue.ETCH, Cue.SCRAPE, Cue.NUDGE, Cue.REROLL);

    private CombatFeatures() {}

    static List<Feature> of(Spec spec) {
        List<Feature> features = new ArrayList<>();
        for (Rule rule : spec.rules().inForce()) {
            switch (rule.name()) {
                case "etch", "scrape", "nudge", "reroll" -> features.add(verb(rule, rule.name()));
                case "styles" -> features.add(verb(rule, "etch"));
                case "knownFace" ->
                    features.add(new Feature(
                            rule.path(), rule.name(), "", null, List.of(new Feature.Sight("known", "the known face"))));
                case "doubles" ->
                    IntStream.range(0, Math.min(2, spec.dice().size()))
                            .forEach(die -> features.add(etchOn(spec, rule, die)));
                default -> {}
            }
        }
        for (int card = 0; card < spec.names().cards().size(); card++) {
            features.add(card(spec, card));
        }
        for (Passive passive : spec.loudPassives()) {
            if (needsVerb(passive, spec)) {
                features.add(verb(passive.rule(), passive.cue().word));
            }
        }
        Set<Integer> givenRewards = spec.inPlay()
                .effects(Effect.Gain.class)
                .flatMap(gain -> gain.shelf().rewards().stream())
                .collect(Collectors.toSet());
        for (int reward = spec.hasMap() ? spec.names().cards().size() : 0;
                reward < spec.run().rewards().size();
                reward++) {
            int pick = Verb.action(Verb.PICK, reward, 0);
            int buy = Verb.action(Verb.BUY, reward, 0);
            // What an effect gives needs no choice.
            boolean given = givenRewards.contains(reward)
                    || (spec.hasMap() && !spec.inPlay().rewards().contains(reward));
            features.add(new Feature(
                    spec.run().rewards().get(reward).path(),
                    spec.run().rewards().get(reward).name(),
                    "picks it",
                    given ? null : action -> action == pick || action == buy,
                    List.of()));
        }
        return features;
    }

    /** Whether only the player's use of the verb that it waits for can set a passive off. */
    static boolean needsVerb(Passive passive, Spec spec) {
        return OF_VERBS.contains(passive.cue())
                && !(passive.cue() == Cue.SCRAPE && spec.inPlay().has(Effect.Scrape.class))
                && !(passive.cue() == Cue.PLAY && Verb.inPlay(spec).contains("use"));
    }

    private static Feature verb(Rule rule, String name) {
        int verb = Verb.WORDS.indexOf(name);
        return new Feature(rule.path(), rule.name(), "uses " + name, action -> Actions.verb(action) == verb, List.of());
    }

    private static Feature etchOn(Spec spec, Rule rule, int die) {
        int first = spec.dice().subList(0, die).stream()
                .mapToInt(earlier -> earlier.faces().size())
                .sum();
        int end = first + spec.dice().get(die).faces().size();
        return new Feature(
                rule.path(),
                rule.name(),
                "etches the " + spec.dice().get(die).name() + " die",
                action -> Actions.verb(action) == Verb.ETCH && Verb.place(action) >= first && Verb.place(action) < end,
                List.of());
    }

    /** A card that acts when played is judged by its name or by a look ahead as often as by what is printed on it. */
    private static Feature card(Spec spec, int index) {
        Card card = spec.cards().get(index);
        List<Feature.Sight> printed = spec.quantities().stream()
                .filter(quantity ->
                        !card.is(Card.Keyword.INSTANT) && card.effects().prints(quantity))
                .map(quantity -> new Feature.Sight(CardVariables.printed(quantity), "a card's " + quantity.word()))
                .toList();
        IntPredicate used = action ->
                (Actions.verb(action) <= Verb.ETCH || Actions.verb(action) == Verb.DRINK) && Verb.card(action) == index;
        // A card that does nothing is meant to go unused, and one that the file puts on a die fires anyway.
        boolean idle = card.effects().size() == 0 || card.is(Card.Keyword.UNPLAYABLE) || spec.isOnADie(index);
        return new Feature(
                card.path(),
                card.name(),
                spec.hasSlots() ? "plays or etches it" : "plays it",
                idle ? null : used,
                printed);
    }
}
