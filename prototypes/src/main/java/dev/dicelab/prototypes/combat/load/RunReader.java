package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Reads a prototype's {@code run}. */
final class RunReader {
    private static final int MAX_REWARDS = 1000;

    private static final Key<Boolean> HP = Key.flag("hp", "Whether the hero's HP does.");
    private static final Key<Boolean> DECK = Key.flag("deck", "Whether the deck does.");
    private static final Key<Boolean> DICE = Key.flag("dice", "Whether the faces of the dice do.");
    private static final Keys KEPT = Keys.of(HP, DECK, DICE);

    private static final Key<Setting> CARD = Key.of("card", Shapes.NAME, "It joins the deck.");
    private static final Key<Setting> EFFECTS = Shapes.effects("They fire as the next fight starts.");
    private static final Key<Integer> WEIGHT =
            Key.of("weight", Shapes.NUMBER, "Its part of the draw.").orElse(1);
    private static final Keys REWARD = Keys.of(CARD, EFFECTS, WEIGHT, Shapes.DESCRIPTION);

    private static final Key<Setting> ENCOUNTERS = Key.of(
                    "encounters",
                    Shape.anyOf(
                            Shape.unreadList(EnemyKinds.ENCOUNTER, 1, RunPlan.MAX_ENCOUNTERS),
                            Shape.byName(EnemyKinds.ENCOUNTER)),
                    "The fights in order, as a list or a map by name. Each is an enemy or a list of enemies.")
            .needed();
    private static final Key<Setting> KEEP = Key.of("keep", Shape.map(KEPT), "What carries over from fight to fight.")
            .needed();
    private static final Key<Integer> OFFER = Key.of(
                    "offer", Shape.whole(1, 100), "How many rewards there are to pick from.")
            .orElse(3);
    private static final Key<Setting> REWARDS = Key.of(
            "rewards",
            Shape.byName(Shape.map(REWARD)).unread(),
            "What can be picked after a win, by name: a card, or effects.");
    private static final Keys KEYS = Keys.of(ENCOUNTERS, KEEP, OFFER, REWARDS);

    static final Key<Setting> KEY = Key.of("run", Shape.map(KEYS), "Several fights in a row, in place of enemy.");

    private RunReader() {}

    /** A list, or a map by name, which lets a file that extends this one change a single encounter. */
    static void encounters(Setting run, BiConsumer<String, Setting> each) {
        Setting encounters = ENCOUNTERS.get(KEYS.check(run));
        boolean named = encounters.isMap();
        int count = named ? encounters.entries().size() : encounters.items().size();
        if (count == 0 || count > RunPlan.MAX_ENCOUNTERS) {
            throw encounters.error("a run has 1 to " + RunPlan.MAX_ENCOUNTERS + " encounters");
        }
        if (named) {
            encounters.entries().forEach((name, fight) -> fight.check(body -> each.accept(name, body)));
        } else {
            encounters.items().forEach(fight -> fight.check(body -> each.accept("", body)));
        }
    }

    static RunPlan plan(Setting run, List<String> cards, EffectsReader effects) {
        Setting keep = KEEP.get(run);
        if (!keep.isMap()) {
            keep.report(keep.expected("a map such as {hp: true, deck: true, dice: false}"));
        }
        KEPT.check(keep);
        List<RunPlan.Reward> rewards = new ArrayList<>();
        REWARDS.entries(run).forEach((name, reward) -> {
            if (rewards.size() == MAX_REWARDS) {
                throw reward.error("a run has at most " + MAX_REWARDS + " rewards");
            }
            reward.attempt(body -> reward(name, REWARD.check(body), cards, effects))
                    .ifPresent(rewards::add);
        });
        return new RunPlan(HP.in(keep), DECK.in(keep), DICE.in(keep), OFFER.in(run), List.copyOf(rewards));
    }

    private static RunPlan.Reward reward(String name, Setting reward, List<String> cards, EffectsReader effects) {
        if (CARD.at(reward).isPresent() == EFFECTS.at(reward).isPresent()) {
            reward.report("a reward has one of 'card: NAME' and 'effects'");
        }
        return new RunPlan.Reward(
                name,
                WEIGHT.in(reward),
                CARD.at(reward).map(card -> Shapes.indexOf(card, cards)).orElse(Card.NONE),
                effects.optional(EFFECTS, reward, Scope.SIDES));
    }
}
