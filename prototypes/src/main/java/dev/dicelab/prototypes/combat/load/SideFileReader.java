package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.prototypes.combat.load.effects.BuiltInStatuses;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.sheet.CardSheet;
import dev.dicelab.prototypes.combat.sheet.Headings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the sheets and enemies that a prototype names in the place of their names. */
public final class SideFileReader {
    /** They say how a sheet is read. */
    public static final List<String> READING_KEYS = List.of(Headings.KEY.name(), SpecReader.SLOTS.name());

    private final SideFiles files;
    private final Set<String> enemyKinds;

    private SideFileReader(Node.Mapping prototype, SideFiles files) {
        this.files = files;
        enemyKinds = Trees.children(prototype
                        .entries()
                        .getOrDefault(EnemyKinds.KEY.name(), new Node.Off(false, prototype.origin())))
                .keySet();
    }

    /** A fight without slots also gets the built-in statuses, so that it shows all its rules and each can be changed. */
    public static Node.Mapping inline(Node.Mapping prototype, SideFiles files) {
        SideFileReader reader = new SideFileReader(prototype, files);
        boolean instant = !prototype.live().containsKey(SpecReader.SLOTS.name());
        Node.Mapping whole = replaced(
                Setting.root(prototype),
                Map.of(
                        CardsReader.CARDS.name(),
                        cards -> reader.read(cards, name -> reader.sheet(name, prototype, true)),
                        CardsReader.EQUIPMENT.name(),
                        gear -> reader.read(gear, name -> reader.sheet(name, prototype, false)),
                        EnemyKinds.ENEMY.name(),
                        reader::enemy,
                        EnemyKinds.ENEMIES.name(),
                        enemies -> each(enemies, reader::enemy),
                        RunReader.KEY.name(),
                        run -> run.node() instanceof Node.Mapping
                                ? replaced(
                                        run,
                                        Map.of(
                                                "encounters",
                                                all -> each(
                                                        all,
                                                        fight -> fight.node() instanceof Node.Sequence
                                                                ? each(fight, reader::enemy)
                                                                : reader.enemy(fight))))
                                : run.node()));
        return instant && prototype.live().containsKey("hero") ? BuiltInStatuses.under(whole) : whole;
    }

    private static Node.Mapping replaced(Setting map, Map<String, Function<Setting, Node>> byKey) {
        Node.Mapping changed = map.mapping();
        for (String key : new TreeSet<>(byKey.keySet())) {
            Optional<Setting> old = map.find(key);
            if (old.isPresent()) {
                changed = changed.with(key, requireNonNull(byKey.get(key)).apply(old.get()));
            }
        }
        return changed;
    }

    private static Node each(Setting several, Function<Setting, Node> change) {
        if (several.node() instanceof Node.Mapping map) {
            return replaced(several, map.live().keySet().stream().collect(Collectors.toMap(key -> key, key -> change)));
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
                && !enemyKinds.isEmpty()
                && (enemyKinds.stream().anyMatch(name.text()::equalsIgnoreCase)
                        || !NamedEnemies.canHave(value, files.folder()))) {
            return name;
        }
        return read(value, name -> NamedEnemies.read(name, files.folder(), files.faults()));
    }

    private Node sheet(Setting name, Node.Mapping prototype, boolean ofDeck) {
        // A sheet's own file may declare its statuses, and so may the file whose 'columns' names one.
        List<String> words = StatusReader.words(Stream.of(prototype, files.whole()));
        Headings headings = headings(files.faults().watch(files.whole()), words, ofDeck);
        CardSheet sheet = CardSheet.read(name, files.folder(), headings, files.faults());
        files.notes().compute(name.path(), (key, earlier) -> sheet.note().orElse(null));
        return sheet.cards();
    }

    static Headings headings(Setting file, List<String> effects, boolean ofDeck) {
        return new Headings(
                file,
                effects,
                ofDeck && SpecReader.SLOTS.at(file).isPresent(),
                CardsReader.CARD.names(),
                EffectsReader.KEYS.names(),
                StatusReader.hostileWords(file.mapping()));
    }
}
