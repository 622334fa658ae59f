package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds every kind of enemy that a file has, and which of them each fight begins with. */
final class EnemyKinds {
    private static final String UNNAMED = "enemy";

    private static final Key<Setting> LIKE =
            Key.of("like", Shapes.NAME, "An enemy of the bestiary, into which these keys merge.");
    private static final Key<Integer> COUNT = Key.of(
                    "count", Shape.whole(0, Units.MAX_ENEMIES), "How many of it there are.")
            .orElse(1);
    private static final Keys KIND = EnemyReader.KEYS.and(LIKE);
    private static final Keys MET = KIND.and(COUNT);

    private static final Shape<Setting> ONE = Shape.named("enemy", () -> Shape.anyOf(Shapes.NAME, Shape.map(MET)));
    static final Shape<Setting> ENCOUNTER = Shape.anyOf(ONE, Shape.unreadList(ONE, 1, Units.MAX_ENEMIES));

    static final Key<Setting> ENEMY = Key.of(
            "enemy", ONE, "The enemy, or the name of one in the bestiary, of a built-in one, or of an enemy's file.");
    static final Key<Setting> ENEMIES = Key.of(
            "enemies",
            Shape.anyOf(Shape.unreadList(ONE, 1, Units.MAX_ENEMIES), Shape.byName(ONE)),
            "Several enemies, in place of enemy, in the order in which they act: a list, or a map by name.");
    static final Key<Setting> KEY = Key.of(
            "bestiary",
            Shape.anyOf(Shape.byName(Shape.map(KIND)), Shapes.NAME),
            "Enemies by name, for fights and summons to refer to; or the name of a sheet of them.");

    private record Kind(String name, Setting body) {}

    private final List<Kind> kinds = new ArrayList<>();
    private final List<Spec.Encounter> encounters = new ArrayList<>();
    private final Map<String, Setting> listed;

    /** By room of a map, its encounters. */
    private final List<List<Integer>> pools = new ArrayList<>();

    private final @Nullable MapOutline map;

    EnemyKinds(Setting file, @Nullable MapOutline map) {
        this.map = map;
        listed = KEY.entries(file);
        if (listed.size() > Enemy.MAX_KINDS) {
            throw KEY.get(file).error("a bestiary has at most " + Enemy.MAX_KINDS + " enemies");
        }
        listed.forEach((name, body) -> kinds.add(
                new Kind(name, KIND.check(body).attempt(own -> merged(own, 0)).orElse(body))));
        file.check(this::findEncounters);
    }

    private Setting merged(Setting enemy, int depth) {
        Optional<Setting> like = LIKE.at(enemy);
        if (like.isEmpty()) {
            return enemy;
        }
        if (depth > listed.size()) {
            throw like.get().error("these enemies are like each other in a circle");
        }
        Setting parent = merged(requireNonNull(listed.get(kindName(like.get()))), depth + 1);
        return enemy.with(Merge.of(parent.mapping().without(EnemyReader.NAME.name()), enemy.mapping()));
    }

    private String kindName(Setting name) {
        if (listed.isEmpty()) {
            throw name.error(Words.quote(name.text()) + " is no enemy of the bestiary, since the prototype has none");
        }
        List<String> names = List.copyOf(listed.keySet());
        return names.get(Shapes.indexOf(name, names));
    }

    private void findEncounters(Setting file) {
        List<Key<Setting>> given = Stream.of(RunReader.KEY, ENEMIES, ENEMY)
                .filter(key -> key.at(file).isPresent())
                .toList();
        if (given.size() > 1) {
            // Were one ignored, a change to it would silently do nothing.
            String other = given.get(1).name();
            file.report(given.get(0)
                    .get(file)
                    .error((given.get(0).equals(ENEMIES)
                                    ? "these are all the enemies"
                                    : "a run's enemies are its 'encounters'")
                            + ", so the file cannot also have '" + other + "'; write '" + other + ": off'"));
        }
        if (map != null) {
            map.rooms.forEach(room -> pools.add(pool(room.body())));
        } else if (given.contains(RunReader.KEY)) {
            RunReader.encounters(
                    RunReader.KEY.get(file),
                    false,
                    (name, fight) -> meet(name, fight, fight.node() instanceof Node.Sequence));
        } else {
            meet("", (given.contains(ENEMIES) ? ENEMIES : ENEMY).get(file), given.contains(ENEMIES));
        }
    }

    /** Rooms that have the same fight share it, so that it has one row in the tables. */
    private List<Integer> pool(Setting room) {
        List<Integer> pool = new ArrayList<>();
        RoomReader.ENCOUNTERS
                .at(room)
                .ifPresent(given -> room.check(body -> RunReader.encounters(body, true, (name, fight) -> {
                    List<Integer> enemies = enemiesOf(name, fight, fight.node() instanceof Node.Sequence);
                    String label = name.isEmpty()
                            ? enemies.stream()
                                    .map(kind -> kinds.get(kind).name())
                                    .collect(Collectors.joining(" + "))
                            : name;
                    boolean taken = encounters.stream()
                            .anyMatch(other -> other.name().equals(label)
                                    && !other.enemies().equals(enemies));
                    Spec.Encounter encounter =
                            new Spec.Encounter(taken ? label + " (" + fight.path() + ")" : label, enemies);
                    if (!encounters.contains(encounter)) {
                        encounters.add(encounter);
                    }
                    if (pool.contains(encounters.indexOf(encounter))) {
                        throw fight.error(
                                "the room has this encounter twice; to let it come again, give the room 'refill: true'");
                    }
                    pool.add(encounters.indexOf(encounter));
                })));
        return List.copyOf(pool);
    }

    List<Integer> pool(int room) {
        return room < pools.size() ? pools.get(room) : List.of();
    }

    /** The name is empty if the file gives none. */
    private void meet(String name, Setting fight, boolean isGroup) {
        encounters.add(new Spec.Encounter(isGroup ? name : "", enemiesOf(name, fight, isGroup)));
    }

    private List<Integer> enemiesOf(String name, Setting fight, boolean isGroup) {
        List<Integer> enemies = new ArrayList<>();
        if (!isGroup) {
            enemies.addAll(some(name, fight));
        } else if (fight.isMap()) {
            fight.entries().forEach((own, enemy) -> enemy.check(body -> enemies.addAll(some(own, body))));
        } else {
            Setting.each(fight.oneOrMore(), enemy -> some("", enemy)).forEach(enemies::addAll);
        }
        if (enemies.isEmpty() || enemies.size() > Units.MAX_ENEMIES) {
            throw fight.error("a fight begins with 1 to " + Units.MAX_ENEMIES + " enemies");
        }
        return List.copyOf(enemies);
    }

    private List<Integer> some(String name, Setting enemy) {
        if (enemy.node() instanceof Node.Scalar) {
            return List.of(List.copyOf(listed.keySet()).indexOf(kindName(enemy)));
        }
        Optional<String> like = LIKE.at(MET.check(enemy)).map(this::kindName);
        int count = COUNT.in(enemy);
        if (like.isPresent()
                && Set.of(LIKE.name(), COUNT.name())
                        .containsAll(enemy.mapping().entries().keySet())) {
            return Collections.nCopies(count, List.copyOf(listed.keySet()).indexOf(like.get()));
        }
        kinds.add(new Kind(
                name.isEmpty()
                        ? like.or(() -> Shapes.label(EnemyReader.NAME, enemy)).orElse(UNNAMED)
                        : name,
                merged(enemy, 0)));
        return Collections.nCopies(count, kinds.size() - 1);
    }

    List<String> names() {
        return kinds.stream().map(Kind::name).toList();
    }

    List<String> intentNames() {
        return kinds.stream()
                .flatMap(kind -> EnemyReader.intentNames(kind.body().node()).stream())
                .distinct()
                .toList();
    }

    List<Enemy> read(EnemyReader reader) {
        List<Enemy> enemies = new ArrayList<>();
        IntStream.range(0, kinds.size()).forEach(position -> {
            Kind kind = kinds.get(position);
            kind.body().check(body -> enemies.add(reader.read(body, kind.name(), position)));
        });
        return List.copyOf(enemies);
    }

    /** One that has no name goes by its enemies'. */
    List<Spec.Encounter> encounters(List<Enemy> enemies) {
        return encounters.stream()
                .map(encounter -> encounter.name().isEmpty() ? named(encounter.enemies(), enemies) : encounter)
                .toList();
    }

    private static Spec.Encounter named(List<Integer> met, List<Enemy> enemies) {
        List<String> names =
                met.stream().map(enemies::get).map(Enemy::name).distinct().toList();
        return new Spec.Encounter(Words.list(names, "and"), met);
    }
}
