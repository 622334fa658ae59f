package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.load.effects.ShelfReader;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rooms and the events of a map. Each of their choices becomes one more reward. */
final class RoomReader {
    private static final Key<Setting> EFFECTS = Shapes.effects("What fires, in order.");
    private static final Key<Setting> IF = Shapes.condition("It can be chosen only while this holds.");
    private static final Key<Setting> PRICE = Key.of("price", Shapes.AMOUNT, "The gold that it takes.");
    private static final Keys CHOICE = EffectsReader.KEYS.and(EFFECTS, IF, PRICE, Shapes.DESCRIPTION);
    private static final Shape<Setting> CHOICES_BY_NAME = Shape.named(
            "choices",
            () -> Shape.byName(Shape.anyOf(Shapes.EFFECTS, Shape.map(CHOICE))).unread());

    static final Key<Setting> ENCOUNTERS = Key.of(
            "encounters",
            Shape.anyOf(
                    Shapes.NAME,
                    Shape.unreadList(EnemyKinds.ENCOUNTER, 1, RunPlan.MAX_ENCOUNTERS),
                    Shape.byName(EnemyKinds.ENCOUNTER)),
            "Its fights, of which one is drawn that the run has not had here: a list, or a map by name.");
    static final Key<Boolean> REFILL =
            Key.flag("refill", "Whether its encounters and events come again once a run has had them all.");
    private static final Key<Setting> GOLD =
            Key.of(Quantity.GOLD, Shapes.AMOUNT, "Gold for the hero, after any fight.");
    private static final Key<Setting> OWN_EFFECTS = Shapes.effects("They fire after any fight.");
    static final Key<Setting> REWARDS = Key.of(
            "rewards",
            Shape.oneOrMore(ShelfReader.DRAW).unread(),
            "Draws, from each of which the player may pick one.");
    static final Key<Setting> EVENTS = Key.of(
            "events",
            Shape.oneOrMore(Shapes.NAME).unread(),
            "Names under run.events, of which one is drawn that the run has not had here.");
    private static final Key<Setting> CHOICES =
            Key.of("choices", CHOICES_BY_NAME, "Lists of effects by name, of which the player picks one.");
    private static final Key<Setting> STOCK =
            Key.of("stock", Shape.oneOrMore(ShelfReader.SHELF).unread(), "Draws, all of which are for sale.");
    private static final Key<Setting> REMOVAL =
            Key.of("removal", Shapes.AMOUNT, "The price of taking a card out of the deck, once a visit.");
    private static final Key<Setting> SERVICES = Key.of(
            "services",
            CHOICES_BY_NAME,
            "More that is for sale, once a visit: by name, each with a price and effects.");
    static final Key<Setting> NEXT = Key.of(
                    "next",
                    Shape.oneOrMore(Shapes.NAME).unread(),
                    "The only rooms of the next floor that can follow it.")
            .byDefault("all");
    static final Keys KEYS = Keys.of(
            ENCOUNTERS,
            REFILL,
            GOLD,
            OWN_EFFECTS,
            REWARDS,
            EVENTS,
            CHOICES,
            STOCK,
            REMOVAL,
            SERVICES,
            NEXT,
            Shapes.DESCRIPTION);

    static final Key<Setting> ALL_EVENTS = Key.of(
            "events",
            Shape.byName(CHOICES_BY_NAME).unread(),
            "The events of a map by name. Each has lists of effects by name, of which the player picks one.");

    final List<RunMap.Scene> events = new ArrayList<>();
    final List<Rule> rules = new ArrayList<>();
    private final EffectsReader effects;
    private final List<Reward> rewards;
    private final List<String> roomNames;

    /** It adds to the rewards. */
    RoomReader(Setting run, EffectsReader effects, List<Reward> rewards, List<String> roomNames) {
        this.effects = effects;
        this.rewards = rewards;
        this.roomNames = roomNames;
        ALL_EVENTS
                .entries(run)
                .forEach((name, event) -> events.add(new RunMap.Scene(
                        name, event.attempt(body -> choices(name, body)).orElse(List.of()))));
    }

    RunMap.Room read(MapOutline.Place place, List<Integer> encounters) {
        Setting room = place.body();
        String name = place.name();
        List<Integer> services = new ArrayList<>();
        REMOVAL.at(room)
                .ifPresent(price -> services.add(add(
                        name,
                        REMOVAL.name(),
                        price,
                        effects.read(
                                price.with(Node.of(
                                        Map.of("remove", 1), price.node().origin())),
                                Scope.BETWEEN),
                        price,
                        null)));
        services.addAll(SERVICES.attempt(room, all -> choices(name, all)).orElse(List.of()));
        List<Integer> choices = CHOICES.attempt(room, all -> choices(name, all)).orElse(List.of());
        Stream.of(GOLD, REWARDS, EVENTS, STOCK)
                .forEach(key -> key.at(room)
                        .ifPresent(part -> rules.add(new Rule(
                                name + ": " + key.name(),
                                part.path(),
                                "The room " + name + " has " + key.name() + "."))));
        Stream.concat(choices.stream(), services.stream())
                .map(rewards::get)
                .forEach(choice ->
                        rules.add(new Rule(choice.name(), choice.path(), "You can choose " + choice.name() + ".")));
        return new RunMap.Room(
                name,
                room.path(),
                encounters,
                ownEffects(room),
                shelves(REWARDS, room),
                named(EVENTS, room, events.stream().map(RunMap.Scene::name).toList()),
                choices,
                shelves(STOCK, room),
                List.copyOf(services),
                named(NEXT, room, roomNames).stream().map(roomNames::get).collect(Collectors.toUnmodifiableSet()));
    }

    private Effects ownEffects(Setting room) {
        Effects gold = GOLD.at(room)
                .map(amount -> effects.read(
                        room.with(Node.of(
                                Map.of(GOLD.name(), amount.node()),
                                amount.node().origin())),
                        Scope.BETWEEN))
                .orElse(Effects.NONE);
        return new Effects(Stream.concat(gold.stream(), effects.optional(OWN_EFFECTS, room, Scope.BETWEEN).stream())
                .toList());
    }

    private List<Reward.Shelf> shelves(Key<Setting> key, Setting room) {
        List<Setting> written = key.at(room).map(Setting::oneOrMore).orElse(List.of());
        List<Reward.Shelf> shelves =
                Setting.each(written, shelf -> effects.between.shelves.read(shelf, key.equals(STOCK)));
        for (Reward.Shelf shelf : key.equals(STOCK) ? shelves : List.<Reward.Shelf>of()) {
            Set<Integer> pool = shelf.rewards();
            int drawn = shelves.stream()
                    .filter(other -> pool.containsAll(other.rewards()))
                    .mapToInt(Reward.Shelf::count)
                    .sum();
            if (drawn > pool.size()) {
                key.get(room)
                        .report("these shelves together draw " + drawn + " different things from a pool of "
                                + pool.size());
            }
        }
        return shelves;
    }

    private static List<Integer> named(Key<Setting> key, Setting room, List<String> known) {
        List<Setting> names = key.at(room).map(Setting::oneOrMore).orElse(List.of());
        if (key.at(room).isPresent() && (names.isEmpty() || known.isEmpty())) {
            key.get(room)
                    .report(
                            names.isEmpty()
                                    ? "the list is empty"
                                    : "there are no events; write them under 'run.events'");
            return List.of();
        }
        return Setting.each(names, name -> Shapes.indexOf(name, known)).stream()
                .distinct()
                .toList();
    }

    private List<Integer> choices(String owner, Setting all) {
        List<Integer> choices = new ArrayList<>();
        all.entries().forEach((name, choice) -> {
            if (!(name.equals(Shapes.DESCRIPTION.name()) && choice.node() instanceof Node.Scalar)) {
                choice.attempt(body -> choice(owner, name, body)).ifPresent(choices::add);
            }
        });
        return List.copyOf(choices);
    }

    private int choice(String owner, String name, Setting choice) {
        if (!choice.isMap()) {
            return add(owner, name, choice, effects.read(choice, Scope.BETWEEN), null, null);
        }
        // The other keys are one item of effects, as effects itself can be.
        Setting item = choice.with(
                choice.mapping().without(IF.name()).without(PRICE.name()).without(Shapes.DESCRIPTION.name()));
        return add(
                owner,
                name,
                choice,
                effects.read(
                        item.mapping().entries().keySet().equals(Set.of(EFFECTS.name())) ? EFFECTS.get(item) : item,
                        Scope.BETWEEN),
                PRICE.at(choice).orElse(null),
                effects.formulas.condition(IF, choice, Scope.SIDES));
    }

    private int add(
            String owner,
            String name,
            Setting source,
            Effects fired,
            @Nullable Setting price,
            @Nullable Calculation condition) {
        rewards.add(new Reward(
                owner + ": " + name,
                source.path(),
                Reward.Kind.CHOICE,
                List.of(owner, name, Setting.word(Reward.Kind.CHOICE)),
                1,
                Card.NONE,
                null,
                fired,
                price == null ? null : effects.between.shelves.price(price),
                condition));
        return rewards.size() - 1;
    }

    /** Those of a room's choices and services, even of one that is switched off. */
    static Stream<String> choiceNames(Setting room) {
        return Stream.concat(
                Stream.of(REMOVAL.name()),
                Stream.of(CHOICES, SERVICES)
                        .flatMap(key -> key.at(room).stream())
                        .filter(Setting::isMap)
                        .flatMap(all -> all.mapping().entries().keySet().stream()));
    }
}
