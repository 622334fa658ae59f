package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.prototypes.combat.load.effects.BuiltInStatuses;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.sheet.CardSheet;
import dev.dicelab.prototypes.combat.sheet.EnemySheet;
import dev.dicelab.prototypes.combat.sheet.Headings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts the sheets and enemies that a prototype names in the place of their names. */
public final class SideFileReader {
    /** They say how a sheet is read. */
    public static final List<String> READING_KEYS = List.of(Headings.KEY.name(), SpecReader.SLOTS.name());

    private final SideFiles files;
    private final Set<String> enemyKinds;

    /** Whether the bestiary is a sheet that could not be read, so that any name may be one of its enemies. */
    private final boolean kindsUnknown;

    private SideFileReader(Node.Mapping prototype, SideFiles files) {
        this.files = files;
        kindsUnknown = prototype.live().get(EnemyKinds.KEY.name()) instanceof Node.Scalar;
        enemyKinds = EnemyKinds.KEY
                .at(Setting.root(prototype))
                .map(all -> Trees.children(all.node()).keySet())
                .orElse(Set.of());
    }

    /** The enemies that a prototype can name in place of writing one out. */
    public static List<BuiltIn> builtInEnemies() {
        return BuiltIn.inFolder(Kind.ENEMY, SideFileReader.class, "enemies");
    }

    /** A fight without slots also gets the built-in statuses, so that it shows all its rules and each can be changed. */
    public static Node.Mapping inline(Node.Mapping prototype, SideFiles files) {
        Setting file = new SideFileReader(prototype, files).withBestiary(prototype);
        SideFileReader reader = new SideFileReader(file.mapping(), files);
        boolean instant = !prototype.live().containsKey(SpecReader.SLOTS.name());
        file = replaced(
                file,
                CardsReader.CARDS.name(),
                cards -> reader.read(cards, name -> reader.sheet(name, prototype, true)));
        file = replaced(file, EnemyKinds.ENEMIES.name(), enemies -> each(enemies, reader::enemy));
        file = replaced(file, EnemyKinds.ENEMY.name(), reader::enemy);
        for (Key<Setting> key : List.of(CardsReader.EQUIPMENT, CardsReader.POTIONS)) {
            file = replaced(file, key.name(), gear -> reader.read(gear, name -> reader.sheet(name, prototype, false)));
        }
        Node.Mapping whole = replaced(file, RunReader.KEY.name(), reader::run).mapping();
        return instant && prototype.live().containsKey("hero") ? BuiltInStatuses.under(whole) : whole;
    }

    private Setting withBestiary(Node.Mapping prototype) {
        return replaced(
                Setting.root(prototype),
                EnemyKinds.KEY.name(),
                all -> read(all, name -> {
                    EnemySheet sheet =
                            EnemySheet.read(name, files.folder(), headings(prototype, false), files.faults());
                    files.notes()
                            .compute(name.path(), (key, earlier) -> sheet.note().orElse(null));
                    return sheet.enemies();
                }));
    }

    /** Also an act or a room, which hold encounters and rooms in the same way. */
    private Node run(Setting run) {
        if (!run.isMap()) {
            return run.node();
        }
        Setting changed = replaced(
                run,
                RoomReader.ENCOUNTERS.name(),
                all -> all.node() instanceof Node.Scalar && !run.path().equals(RunReader.KEY.name())
                        ? Node.of(List.of(enemy(all)), all.node().origin())
                        : each(all, this::encounter));
        for (Key<Setting> key : List.of(MapOutline.ROOMS, MapOutline.ACTS)) {
            changed = replaced(changed, key.name(), all -> each(all, this::run));
        }
        return changed.node();
    }

    private Node encounter(Setting fight) {
        return fight.node() instanceof Node.Sequence ? each(fight, this::enemy) : enemy(fight);
    }

    private static Setting replaced(Setting map, String key, Function<Setting, Node> change) {
        return map.find(key)
                .map(old -> map.with(map.mapping().with(key, change.apply(old))))
                .orElse(map);
    }

    private static Node each(Setting several, Function<Setting, Node> change) {
        if (several.node() instanceof Node.Mapping map) {
            Setting changed = several;
            for (String key : new TreeSet<>(map.live().keySet())) {
                changed = replaced(changed, key, change);
            }
            return changed.node();
        }
        return several.node() instanceof Node.Sequence list
                ? new Node.Sequence(several.items().stream().map(change).toList(), list.origin())
                : several.node();
    }

    /** What a value names, if it is a name that can be read. */
    private Node read(Setting value, Function<Setting, Node> reader) {
        if (!(value.node() instanceof Node.Scalar)) {
            return value.node();
        }
        Optional<Node> content = files.faults().attempt(() -> reader.apply(value));
        if (content.isEmpty()) {
            files.faults().giveUpOn(value);
        }
        return content.orElse(value.node());
    }

    /** Where there is a bestiary, a word that is no built-in is taken for one of its enemies. */
    private Node enemy(Setting value) {
        if (value.node() instanceof Node.Scalar name
                && (kindsUnknown || !enemyKinds.isEmpty())
                && (enemyKinds.stream().anyMatch(name.text()::equalsIgnoreCase) || !isFileOrBuiltIn(value))) {
            return name;
        }
        return read(value, this::enemyFile);
    }

    private boolean isFileOrBuiltIn(Setting name) {
        return Reference.in(name, files.folder()).isPath()
                || builtInEnemies().stream().anyMatch(enemy -> enemy.name().equalsIgnoreCase(name.text()));
    }

    private Node enemyFile(Setting name) {
        List<Layer> layers = new Catalog(List.of(SideFileReader::builtInEnemies))
                .layers(Kind.ENEMY, Reference.in(name, files.folder()), null, files.faults());
        return Layer.merged(layers).without("format").without("game");
    }

    private Headings headings(Node.Mapping prototype, boolean ofDeck) {
        // A sheet's own file may declare its statuses, and so may the file whose 'columns' names one.
        List<String> words = StatusReader.words(Stream.of(prototype, files.whole()));
        return headings(
                files.faults().watch(files.whole()), words, ofDeck, Trade.isIn(prototype) || Trade.isIn(files.whole()));
    }

    private Node sheet(Setting name, Node.Mapping prototype, boolean ofDeck) {
        CardSheet sheet = CardSheet.read(name, files.folder(), headings(prototype, ofDeck), files.faults());
        files.notes().compute(name.path(), (key, earlier) -> sheet.note().orElse(null));
        return sheet.cards();
    }

    static Headings headings(Setting file, List<String> effects, boolean ofDeck, boolean forMap) {
        return new Headings(
                file,
                effects,
                ofDeck && SpecReader.SLOTS.at(file).isPresent(),
                forMap,
                CardsReader.CARD.names(),
                EffectsReader.KEYS.names(),
                StatusReader.hostileWords(file.mapping()));
    }
}
