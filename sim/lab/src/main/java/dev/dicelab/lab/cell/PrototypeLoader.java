package dev.dicelab.lab.cell;

import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.SharedTrees;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.game.BatchGame;
import dev.dicelab.lab.game.BatchGameType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes games from the files of prototypes: layers merged, side files read, changes made, and all checked. */
final class PrototypeLoader {
    private final Catalog catalog;
    private final Map<String, BatchGameType> games;
    /** By the changes that say how side files are read. */
    private final Map<Reading, Input> prototypes = new HashMap<>();

    /** The files of each of those, oldest first. */
    private final Map<Reference, List<Layer>> ancestry = new HashMap<>();

    private final SharedTrees shared = new SharedTrees();

    /** An experiment asks for a prototype several times running, as it chooses its players. */
    private Map.@Nullable Entry<Reading, LoadedPrototype> last;

    /** A prototype's files, with some changes. */
    private record Reading(Reference reference, List<Change> changes) {}

    PrototypeLoader(Catalog catalog, Map<String, BatchGameType> games) {
        this.catalog = catalog;
        this.games = games;
    }

    List<Layer> ancestry(Reference loaded) {
        return ancestry.getOrDefault(loaded, List.of());
    }

    /** A prototype with those of the changes that are not for a seat. */
    LoadedPrototype load(Reference reference, List<Change> changes) {
        Reading asked = new Reading(reference, List.copyOf(changes));
        if (last == null || !last.getKey().equals(asked)) {
            last = Map.entry(asked, read(reference, changes));
        }
        return last.getValue();
    }

    private LoadedPrototype read(Reference reference, List<Change> changes) {
        Input base = merged(reference, changes);
        List<Change> own = Recipe.without(changes, Recipe.SEATS);
        try {
            Mapping content = base.content();
            Map<String, String> notes = new TreeMap<>(base.notes());
            for (Change change : own) {
                Mapping changed = change.applyTo(content);
                BatchGameType type = gameType(Setting.root(changed));
                if (change.isFile()) {
                    notes.remove(change.path());
                }
                content = Faults.gather(faults ->
                        type.inline(changed, new SideFiles(change.folder(), whole(changed, type, own), faults, notes)));
            }
            Setting root = Setting.root(content);
            BatchGame game = root.readAll(top -> game(top, reference, own));
            BatchGameType type = gameType(root);
            content = type.stored(content);
            boolean renamed = own.stream().anyMatch(change -> change.path().equals("name"));
            String name = Input.name(content, reference);
            return new LoadedPrototype(
                    new Input(
                            reference,
                            name,
                            renamed ? name : base.label(),
                            (Mapping) shared.share(Trees.pruned(content)),
                            notes),
                    type.name(),
                    game);
        } catch (InputException e) {
            if (own.isEmpty()) {
                throw e;
            }
            Set<String> real = Trees.paths(base.content()).keySet();
            throw e.map(fault -> blameChanges(fault, own, real));
        }
    }

    /** The same game again. It reads no file and changes nothing here, so any thread may call it. */
    LoadedPrototype again(Input prototype) {
        Setting root = Setting.root(prototype.content());
        BatchGameType type = gameType(root);
        return new LoadedPrototype(prototype, type.name(), type.load(root, List.of(), key -> Path.of("")));
    }

    private BatchGame game(Setting root, Reference reference, List<Change> changes) {
        Catalog.checkHeader(root);
        for (String reserved : Recipe.SEATS) {
            root.find(reserved)
                    .ifPresent(key -> key.report("a prototype cannot have this key; give a policy with --" + reserved));
        }
        return gameType(root).load(root, changes, key -> folderOf(key, reference, changes));
    }

    /** The folder of the last change or file that gave a key at the top of a prototype its whole value. */
    private Path folderOf(String key, Reference reference, List<Change> changes) {
        return Stream.concat(
                        ancestry(reference).stream()
                                .filter(layer -> layer.content().entries().containsKey(key))
                                .map(Layer::folder),
                        changes.stream()
                                .filter(change -> change.path().equals(key))
                                .map(Change::folder))
                .reduce(Path.of(""), (earlier, later) -> later);
    }

    /**
     * A prototype as its files have it, not yet checked. Like a cell's, it holds no absolute path of a program.
     *
     * @param changes count only in how its side files are read
     */
    Input prototype(Reference reference, List<Change> changes) {
        Input input = merged(reference, changes);
        return input.with(gameType(Setting.root(input.content())).stored(input.content()), input.notes());
    }

    private Input merged(Reference reference, List<Change> changes) {
        List<Change> reading = changes.stream()
                .filter(change -> games.values().stream().anyMatch(type -> isForReading(change, type)))
                .toList();
        return prototypes.computeIfAbsent(
                new Reading(reference, reading), key -> Faults.gather(faults -> merged(reference, reading, faults)));
    }

    private Input merged(Reference reference, List<Change> changes, Faults faults) {
        List<Layer> layers = catalog.layers(Kind.PROTOTYPE, reference, null, faults);
        ancestry.put(reference, layers);
        Setting merged = Setting.root(Layer.merged(layers));
        if (Header.GAME.find(merged).isEmpty() && merged.find("experiments").isPresent()) {
            throw reference.error(reference.fileName()
                    + (merged.find("version").isPresent()
                            ? " holds results or a saved game, and is no prototype"
                            : " is a study; run it with 'dicelab study'"));
        }
        BatchGameType type = gameType(merged);
        Mapping whole = whole(merged.mapping(), type, changes);
        Map<String, String> notes = new TreeMap<>();
        Function<Layer, SideFiles> files = layer -> new SideFiles(layer.folder(), whole, faults, notes);
        Mapping content = type.inline(layers.get(0).content(), files.apply(layers.get(0)));
        for (Layer layer : layers.subList(1, layers.size())) {
            content = type.inline(Merge.of(content, layer.content()), files.apply(layer));
        }
        if (faults.any()) {
            // A repeated key or a bad cell of a sheet is told with the faults of the rest.
            game(faults.watch(content), reference, List.of());
        }
        return Input.of(reference, layers, content).with((Mapping) shared.share(content), notes);
    }

    /** With those of the changes made that say how side files are read. */
    private static Mapping whole(Mapping prototype, BatchGameType type, List<Change> changes) {
        Mapping whole = prototype;
        for (Change change : changes) {
            whole = isForReading(change, type) ? change.applyTo(whole) : whole;
        }
        return whole;
    }

    private static boolean isForReading(Change change, BatchGameType type) {
        return type.readingKeys().stream().anyMatch(key -> Recipe.concerns(key, change));
    }

    private BatchGameType gameType(Setting prototype) {
        return Header.GAME.get(prototype).among(games);
    }

    /**
     * A change may add a key, so a misspelt path shows only as a fault in what it added: then the real paths near it are
     * listed. A fault that shows elsewhere in the file gets the changes named, since one of them may be its cause.
     */
    private static InputException blameChanges(InputException fault, List<Change> changes, Set<String> real) {
        String message = String.valueOf(fault.getMessage());

        for (Change change : changes) {
            if (message.startsWith(change.origin().locate(""))) {
                boolean known = real.contains(change.path())
                        || message.contains(change.path() + ": expected")
                        || !message.matches("(?s).*(unknown key|no such entry|key is missing|expected a ).*");
                String nearest = String.join(", ", Words.nearest(change.path(), real, 3));
                return known
                        ? fault
                        : new InputException(message + " (the nearest paths that are set: " + nearest + ")", fault);
            }
        }

        return new InputException(message + " (with " + Recipe.words(changes) + ")", fault);
    }
}
