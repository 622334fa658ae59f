package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The floors of a run and the rooms behind their doors, before anything in a room is read. */
final class MapOutline {
    private static final Pattern SPAN = Pattern.compile("([0-9]{1,9})(?: ?(?:-|–|\\.\\.) ?([0-9]{1,9}))?");

    private static final Key<Setting> FROM = Key.of(
                    "from",
                    Shape.anyOf(Shape.oneOrMore(Shapes.NAME), Shape.byName(Shape.figure(0, Spec.MAX_NUMBER))),
                    "The rooms to draw from, or a map of them with their weights.")
            .needed();
    private static final Key<Integer> DRAW = Key.of(
                    "draw", Shape.whole(1, 100), "How many different rooms there are to choose from.")
            .orElse(1);
    private static final Keys DRAWN = Keys.of(DRAW, FROM);
    private static final Shape<Setting> FLOOR =
            Shape.named("floor", () -> Shape.anyOf(Shape.oneOrMore(Shapes.NAME), Shape.map(DRAWN)));

    static final Key<Setting> FLOORS = Key.of(
            "floors",
            Shape.anyOf(Shape.unreadList(FLOOR, 1, RunMap.MAX_FLOORS), Shape.byName(FLOOR)),
            "The map: a list of floors, or a map by number such as 1 or 2-5. Each is a room, rooms to choose from, or a draw.");
    static final Key<Setting> ROOMS = Key.of(
            "rooms",
            Shape.named("rooms", () -> Shape.byName(Shape.map(RoomReader.KEYS))).unread(),
            "What the floors lead to, by name.");
    static final Key<Setting> EFFECTS = Shapes.effects("They fire as the act begins.");
    private static final Keys ACT = Keys.of(FLOORS, ROOMS, EFFECTS, Shapes.DESCRIPTION);
    static final Key<Setting> ACTS = Key.of(
            "acts",
            Shape.byName(Shape.map(ACT)).unread(),
            "In place of floors: several maps that follow each other, by name. Each may have rooms of its own.");

    /** In the order in which the floors first lead to them. */
    final List<Place> rooms = new ArrayList<>();

    final List<Level> floors = new ArrayList<>();
    final List<Setting> acts = new ArrayList<>();

    /** All the rooms of the file. */
    final List<Place> declared = new ArrayList<>();

    /** Those that no floor names. */
    final List<Place> unnamed = new ArrayList<>();

    record Place(String name, Setting body) {}

    record Level(int act, List<RunMap.Door> doors, int draw) {}

    MapOutline(Setting run) {
        Map<String, Place> shared = declare(run);
        if (ACTS.at(run).isPresent()) {
            FLOORS.at(run)
                    .ifPresent(floors -> floors.report("a run has either 'floors' or 'acts'; write 'floors: off'"));
            ACTS.get(run).entries().values().forEach(act -> {
                Map<String, Place> known = new LinkedHashMap<>(shared);
                known.putAll(declare(ACT.check(act)));
                readAct(act, known);
            });
        } else {
            readAct(run, shared);
        }
        if (floors.isEmpty()) {
            throw ACTS.get(run).error("a run needs at least one act");
        }
    }

    static boolean isIn(Setting run) {
        return run.isMap() && (FLOORS.at(run).isPresent() || ACTS.at(run).isPresent());
    }

    private Map<String, Place> declare(Setting owner) {
        Map<String, Place> found = new LinkedHashMap<>();
        ROOMS.entries(owner).forEach((name, body) -> found.put(name, new Place(name, RoomReader.KEYS.check(body))));
        declared.addAll(found.values());
        if (declared.size() > RunMap.MAX_ROOMS) {
            throw ROOMS.get(owner).error("a run has at most " + RunMap.MAX_ROOMS + " rooms");
        }
        unnamed.addAll(found.values());
        return found;
    }

    private void readAct(Setting act, Map<String, Place> known) {
        Setting all = FLOORS.get(act);
        if (known.isEmpty()) {
            throw all.error("there are no rooms for the floors to lead to; write them under 'run.rooms'");
        }
        List<Setting> written = all.isMap() ? byNumber(all) : all.items();
        if (written.isEmpty() || floors.size() + written.size() > RunMap.MAX_FLOORS) {
            throw all.error("an act has at least one floor, and a run at most " + RunMap.MAX_FLOORS);
        }
        written.forEach(floor -> floors.add(floor(floor, known)));
        acts.add(act);
    }

    /** A floor that is written by its own number takes the place of what a span says of it. */
    private static List<Setting> byNumber(Setting all) {
        Map<Integer, Setting> spans = new TreeMap<>();
        Map<Integer, Setting> singles = new TreeMap<>();
        all.entries().forEach((key, floor) -> {
            Matcher span = SPAN.matcher(key.strip());
            int first = span.matches() ? Integer.parseInt(span.group(1)) : 0;
            int last = first == 0 || span.group(2) == null ? first : Integer.parseInt(span.group(2));
            if (first == 0 || last < first || last > RunMap.MAX_FLOORS) {
                throw floor.error(
                        "expected a floor's number from 1 to " + RunMap.MAX_FLOORS + ", or a span such as 2-5");
            }
            for (int number = first; number <= last; number++) {
                if ((first == last ? singles : spans).put(number, floor) != null) {
                    throw floor.error("floor " + number + " is written twice");
                }
            }
        });
        spans.putAll(singles);
        IntStream.rangeClosed(1, spans.size())
                .filter(number -> !spans.containsKey(number))
                .findFirst()
                .ifPresent(number -> {
                    throw all.error("the map cannot be finished, since floor " + number
                            + " is missing; each act counts from 1");
                });
        return List.copyOf(spans.values());
    }

    private Level floor(Setting floor, Map<String, Place> known) {
        Setting from = floor.isMap() ? FROM.get(DRAWN.check(floor)) : floor;
        Map<Place, Integer> weights = new LinkedHashMap<>();
        BiConsumer<Setting, Integer> add = (name, weight) -> {
            if (weights.put(name.among(known), weight) != null) {
                throw name.error("the floor has this room twice");
            }
        };
        if (from.isMap()) {
            from.entries().forEach((name, weight) -> add.accept(weight.key(name), Shapes.weight(weight)));
        } else {
            from.oneOrMore().forEach(name -> add.accept(name, 1));
        }
        unnamed.removeAll(weights.keySet());
        weights.values().removeIf(weight -> weight == 0);
        int draw = floor.isMap() ? DRAW.in(floor) : 0;
        if (weights.isEmpty()) {
            throw from.error("the map cannot be finished, since this floor has no room"
                    + (from.isMap() ? " with a weight above 0" : ""));
        }
        if (weights.size() < draw) {
            throw DRAW.get(floor)
                    .error(draw + " different rooms are to be drawn, and the floor has only " + weights.size());
        }
        weights.keySet().stream().filter(room -> !rooms.contains(room)).toList().forEach(rooms::add);
        return new Level(
                acts.size(),
                weights.entrySet().stream()
                        .map(door -> new RunMap.Door(rooms.indexOf(door.getKey()), door.getValue()))
                        .toList(),
                draw);
    }
}
