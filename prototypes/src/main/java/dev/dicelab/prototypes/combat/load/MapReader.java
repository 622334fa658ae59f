package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a run that has a map, and refuses one that cannot be finished or whose pools would run dry. */
final class MapReader {
    static final Key<Integer> BELT = Key.of(
                    "potions", Shape.whole(0, 100), "With a map, the most potions that the hero can carry.")
            .orElse(3);

    private static final Key<Setting> EFFECTS =
            Shapes.effects("They fire when it is taken.").needed();
    static final Keys REWARD = Keys.of(EFFECTS).and(Trade.KEYS).and(Shapes.DESCRIPTION);

    /** In place of a count of rooms, where no path leads. */
    private static final int NO_PATH = -1;

    private final MapOutline outline;
    private final List<Reward> rewards = new ArrayList<>();
    private final List<RunMap.Room> rooms = new ArrayList<>();
    private final List<RunMap.Floor> floors = new ArrayList<>();
    private final RoomReader reader;

    /** A thing that a map can hand out, with what the file says of it. */
    record Listed(Names.Good good, Setting body) {}

    MapReader(
            Setting run,
            MapOutline outline,
            Names names,
            List<Listed> goods,
            EffectsReader effects,
            IntFunction<List<Integer>> encounters) {
        this.outline = outline;
        Set<String> taken = new HashSet<>();
        for (Listed good : goods) {
            if (!taken.add(good.good().name())) {
                good.body().report("a card, a potion or a relic has this name already");
            }
            rewards.add(reward(good, names, effects));
        }
        reader = new RoomReader(run, effects, rewards, roomNames());
        outline.rooms.forEach(room -> rooms.add(reader.read(room, encounters.apply(rooms.size()))));
        outline.unnamed.forEach(room -> effects.notices.add(room.body().path() + ": no floor leads to this room"));
        for (MapOutline.Level floor : outline.floors) {
            boolean opens = run.find(MapOutline.ACTS.name()).isPresent()
                    && (floors.isEmpty() || floors.get(floors.size() - 1).act() != floor.act());
            floors.add(new RunMap.Floor(
                    floor.act(),
                    opens
                            ? effects.optional(MapOutline.EFFECTS, outline.acts.get(floor.act()), Scope.BETWEEN)
                            : Effects.NONE,
                    floor.doors(),
                    floor.draw()));
        }
        if (rewards.size() > Reward.MAX) {
            throw run.error("a map can have at most " + Numbers.grouped(Reward.MAX)
                    + " cards, relics, potions, rewards and choices together");
        }
    }

    private List<String> roomNames() {
        return outline.declared.stream().map(MapOutline.Place::name).distinct().toList();
    }

    private Reward reward(Listed stocked, Names names, EffectsReader effects) {
        Names.Good good = stocked.good();
        boolean isCard = rewards.size() < names.cards().size();
        String word = ExprParser.asName(good.name());
        return new Reward(
                good.name(),
                stocked.body().path(),
                good.kind(),
                good.words(),
                1,
                isCard ? rewards.size() : Card.NONE,
                names.quantities().stream()
                        .filter(status -> good.kind() == Reward.Kind.RELIC
                                && status.word().equals(word))
                        .findFirst()
                        .orElse(null),
                isCard
                        ? Effects.NONE
                        : good.kind() == Reward.Kind.RELIC
                                ? effects.optional(StatusReader.ON_GAIN, stocked.body(), Scope.BETWEEN)
                                : effects.read(EFFECTS.get(stocked.body()), Scope.BETWEEN),
                Trade.PRICE
                        .at(stocked.body())
                        .map(effects.between.shelves::price)
                        .orElse(null),
                null);
    }

    List<Reward> rewards() {
        return List.copyOf(rewards);
    }

    /** Only once all effects have been read, and the file is known to have no fault. */
    RunMap map(Setting run, EffectsReader effects) {
        int fights = mostOnAPath(room -> !rooms.get(room).encounters().isEmpty());
        if (fights == 0) {
            throw run.error("no room of the map has 'encounters', so a run would have no fight");
        }
        IntStream.range(0, rooms.size()).forEach(this::refuseDryPools);
        Stream<String> choices = outline.declared.stream().flatMap(room -> RoomReader.choiceNames(room.body()));
        return new RunMap(
                List.copyOf(floors),
                List.copyOf(rooms),
                roomNames(),
                Stream.concat(choices, roomNames().stream()).distinct().toList(),
                List.copyOf(reader.events),
                effects.between.offers(),
                BELT.in(run),
                fights,
                List.copyOf(reader.rules));
    }

    private void refuseDryPools(int index) {
        RunMap.Room room = rooms.get(index);
        Setting body = outline.rooms.get(index).body();
        int visits = mostOnAPath(other -> other == index);
        for (Key<Setting> key : List.of(RoomReader.ENCOUNTERS, RoomReader.EVENTS)) {
            int size = (key.equals(RoomReader.EVENTS) ? room.events() : room.encounters()).size();
            if (size > 0 && size < visits && !RoomReader.REFILL.in(body)) {
                throw key.get(body)
                        .error("a run can enter this room " + visits + " times, and the pool has only " + size
                                + ", which do not repeat; add some, or give the room 'refill: true'");
            }
        }
        for (Reward.Shelf shelf : room.rewards()) {
            Set<Integer> pool = shelf.rewards();
            if (shelf.count() > 0
                    && pool.size() < shelf.count() + visits - 1
                    && pool.stream()
                            .allMatch(reward -> rewards.get(reward).kind().isUnique())) {
                throw RoomReader.REWARDS
                        .get(body)
                        .error("a run can enter this room " + visits
                                + " times, and nothing that the hero has is offered again, so the pool needs "
                                + (shelf.count() + visits - 1) + " and has only " + pool.size());
            }
        }
    }

    /** The most rooms of some sort that one run can enter. */
    private int mostOnAPath(IntPredicate counts) {
        Map<Integer, Integer> before = Map.of();
        for (int floor = 0; floor < floors.size(); floor++) {
            Map<Integer, Integer> here = new TreeMap<>();
            for (RunMap.Door door : floors.get(floor).doors()) {
                int most = floor == 0
                        ? 0
                        : before.entrySet().stream()
                                .filter(last -> rooms.get(last.getKey()).leadsTo(rooms.get(door.room())))
                                .mapToInt(Map.Entry::getValue)
                                .max()
                                .orElse(NO_PATH);
                if (most != NO_PATH) {
                    here.put(door.room(), most + (counts.test(door.room()) ? 1 : 0));
                    refuseDeadEnd(floor, door.room());
                }
            }
            before = here;
        }
        return Collections.max(before.values());
    }

    private void refuseDeadEnd(int floor, int room) {
        if (floor + 1 < floors.size()
                && floors.get(floor + 1).doors().stream()
                        .noneMatch(door -> rooms.get(room).leadsTo(rooms.get(door.room())))) {
            throw RoomReader.NEXT
                    .get(outline.rooms.get(room).body())
                    .error("the map cannot be finished from this room on floor " + (floor + 1) + ", since floor "
                            + (floor + 2) + " has none of these");
        }
    }
}
