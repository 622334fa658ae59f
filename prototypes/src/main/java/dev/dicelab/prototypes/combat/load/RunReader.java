package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
            "The fights in order, as a list or a map by name. Each is an enemy or a list of enemies.");
    private static final Key<Setting> KEEP = Key.of("keep", Shape.map(KEPT), "What carries over from fight to fight.")
            .needed();
    private static final Key<Integer> OFFER = Key.of(
                    "offer", Shape.whole(1, 100), "How many rewards there are to pick from.")
            .orElse(3);
    private static final Key<Setting> REWARDS = Key.of(
            "rewards",
            Shape.byName(Shape.map(MapReader.REWARD.and(REWARD))).unread(),
            "What can be picked after a win, by name: a card, or effects. With a map, effects for its rooms to draw.");
    static final Key<Integer> GOLD = Shapes.number(Quantity.GOLD, "The gold that the hero starts with.");
    private static final Key<Setting> ONLY = Key.text(
            "only", "Measures just this fight, as runs reach it: the name of an encounter, or the number of a floor.");
    private static final Keys OF_ROWS = Keys.of(ENCOUNTERS, OFFER);
    private static final Keys OF_MAPS =
            Keys.of(MapOutline.FLOORS, MapOutline.ACTS, MapOutline.ROOMS, RoomReader.ALL_EVENTS, MapReader.BELT);
    private static final Keys KEYS =
            Keys.of(ENCOUNTERS, KEEP, OFFER, REWARDS).and(OF_MAPS).and(GOLD, ONLY);

    static final Key<Setting> KEY =
            Key.of("run", Shape.map(KEYS), "Several fights, in a row or on a map, in place of enemy.");

    private RunReader() {}

    /** Empty for a row of fights. */
    static Optional<MapOutline> outline(Setting run) {
        boolean hasMap = MapOutline.isIn(KEYS.check(run));
        (hasMap ? OF_ROWS : OF_MAPS)
                .all()
                .forEach(key -> key.at(run)
                        .ifPresent(given -> given.report(
                                hasMap
                                        ? "on a map, the rooms have the encounters and the rewards; take this out, or write '"
                                                + key.name() + ": off'"
                                        : "this goes only with a map, under 'floors' or 'acts'")));
        return hasMap ? Optional.of(new MapOutline(run)) : Optional.empty();
    }

    /** Those of a run that has a map. */
    static List<MapReader.Listed> goods(Setting run) {
        List<MapReader.Listed> goods = new ArrayList<>();
        REWARDS.entries(run)
                .forEach((name, body) -> goods.add(new MapReader.Listed(
                        Trade.good(name, Reward.Kind.REWARD, MapReader.REWARD.check(body), List.of(), true, 0), body)));
        return goods;
    }

    /** Those of a row or of a room: a list, or a map by name, which lets a file that extends this one change a single encounter. */
    static void encounters(Setting owner, boolean ofRoom, BiConsumer<String, Setting> each) {
        Setting encounters = ENCOUNTERS.get(owner);
        boolean named = encounters.isMap();
        int count = named ? encounters.entries().size() : encounters.items().size();
        if (count == 0 || count > RunPlan.MAX_ENCOUNTERS) {
            throw encounters.error(
                    (ofRoom ? "a room" : "a run") + " has 1 to " + RunPlan.MAX_ENCOUNTERS + " encounters");
        }
        if (named) {
            encounters.entries().forEach((name, fight) -> fight.check(body -> each.accept(name, body)));
        } else {
            encounters.items().forEach(fight -> fight.check(body -> each.accept("", body)));
        }
    }

    static RunPlan plan(Setting run, List<Reward> rewards, @Nullable RunMap map) {
        Setting keep = KEEP.get(run);
        return new RunPlan(HP.in(keep), DECK.in(keep), DICE.in(keep), OFFER.in(run), rewards, map, null);
    }

    /** Several encounters may have the name. */
    static Optional<RunPlan.Only> only(Setting run, RunPlan plan, List<Spec.Encounter> encounters) {
        return ONLY.at(run).map(only -> {
            List<String> names = encounters.stream().map(Spec.Encounter::name).toList();
            if (only.decimal().isEmpty()) {
                String name = names.get(only.position(names));
                return new RunPlan.Only(
                        Words.quote(name),
                        only.location(),
                        -1,
                        IntStream.range(0, names.size())
                                .filter(i -> names.get(i).equals(name))
                                .boxed()
                                .toList());
            }
            RunMap map = plan.map();
            int floor = only.integer(
                            1, map == null ? encounters.size() : map.floors().size())
                    - 1;
            if (map != null
                    && map.mean(
                                    map.floors().get(floor),
                                    room -> room.encounters().size())
                            == 0) {
                throw only.error("no room of this floor has a fight");
            }
            return new RunPlan.Only("a fight on floor " + (floor + 1), only.location(), floor, List.of());
        });
    }

    static void checkKeep(Setting run) {
        Setting keep = KEEP.get(run);
        if (!keep.isMap()) {
            keep.report(keep.expected("a map such as {hp: true, deck: true, dice: false}"));
        }
        KEPT.check(keep);
        KEPT.all().forEach(key -> key.in(keep));
        OFFER.in(run);
    }

    /** Those of a row of fights. */
    static List<Reward> rewards(Setting run, List<String> cards, EffectsReader effects) {
        List<Reward> rewards = new ArrayList<>();
        REWARDS.entries(run).forEach((name, reward) -> {
            if (rewards.size() == MAX_REWARDS) {
                throw reward.error("a run has at most " + MAX_REWARDS + " rewards");
            }
            reward.attempt(body -> reward(name, REWARD.check(body), cards, effects))
                    .ifPresent(rewards::add);
        });
        return List.copyOf(rewards);
    }

    private static Reward reward(String name, Setting reward, List<String> cards, EffectsReader effects) {
        if (CARD.at(reward).isPresent() == EFFECTS.at(reward).isPresent()) {
            reward.report("a reward has one of 'card: NAME' and 'effects'");
        }
        Reward.Kind kind = CARD.at(reward).isPresent() ? Reward.Kind.CARD : Reward.Kind.REWARD;
        return new Reward(
                name,
                reward.path(),
                kind,
                List.of(name, Setting.word(kind)),
                WEIGHT.in(reward),
                CARD.at(reward).map(card -> Shapes.indexOf(card, cards)).orElse(Card.NONE),
                null,
                effects.optional(EFFECTS, reward, Scope.SIDES),
                null,
                null);
    }
}
