package dev.dicelab.core.catalog;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The built-ins of every jar, and the reading of a file with all that it extends. */
public final class Catalog {
    private static final int MAX_CHAIN = 50;

    private final List<BuiltIn> builtIns;

    private record Opened(String identity, String source, Mapping content, Path folder) {}

    public Catalog(Iterable<Shelf> shelves) {
        List<BuiltIn> all = new ArrayList<>();
        shelves.forEach(shelf -> all.addAll(shelf.builtIns()));
        all.sort(Comparator.comparing(BuiltIn::kind));
        builtIns = List.copyOf(all);
    }

    public List<BuiltIn> builtIns() {
        return builtIns;
    }

    /**
     * The file and its ancestors, oldest first.
     *
     * @param game decides between built-ins of the same name
     */
    public List<Layer> layers(Kind kind, Reference reference, @Nullable String game) {
        return Faults.gather(faults -> layers(kind, reference, game, faults));
    }

    /** The same, but a fault that leaves a file readable is only noted, so that its content can be checked too. */
    public List<Layer> layers(Kind kind, Reference reference, @Nullable String game, Faults faults) {
        List<Layer> layers = new ArrayList<>();
        Map<String, String> visited = new LinkedHashMap<>();
        Reference next = reference;
        while (next != null) {
            Opened file = open(kind, next, game, faults);
            if (visited.putIfAbsent(file.identity(), file.source()) != null) {
                throw next.error("the files extend each other in a circle: " + String.join(" -> ", visited.values())
                        + " -> " + file.source());
            }
            if (layers.size() == MAX_CHAIN) {
                throw next.error("more than " + MAX_CHAIN + " files extend one another");
            }
            Mapping content = file.content();
            Header.FORMAT.in(Setting.root(content));
            layers.add(
                    0,
                    new Layer(
                            content.without(Header.EXTENDS.name()).without(Header.SCHEMA.name()), file.folder(), next));
            next = Header.EXTENDS
                    .find(Setting.root(content))
                    .map(parent -> new Reference(parent.text(), file.folder(), parent.location(), null))
                    .orElse(null);
        }
        return layers;
    }

    /** The file with all that it extends merged in. */
    public Mapping merged(Kind kind, Reference reference, @Nullable String game) {
        return Layer.merged(layers(kind, reference, game));
    }

    /** Checks the keys that every kind of file shares. */
    public static void checkHeader(Setting root) {
        Header.FORMAT.in(root);
        Header.NAME.attempt(root);
        Header.DESCRIPTION.attempt(root);
        Header.EXTENDS.find(root).ifPresent(key -> key.report("only a file can extend another"));
    }

    private Opened open(Kind kind, Reference reference, @Nullable String game, Faults faults) {
        Mapping inline = reference.inline();
        if (inline != null) {
            return new Opened(reference.location(), reference.location(), inline, reference.folder());
        }
        return reference.isPath() ? openFile(reference, faults) : openBuiltIn(kind, reference, game);
    }

    private static Opened openFile(Reference reference, Faults faults) {
        Path file = TextFile.locate(reference.folder(), reference.name(), reference::error);
        String text = TextFile.read(file, reference::error);
        String identity;
        try {
            identity = file.toRealPath().toString();
        } catch (IOException isAPipe) {
            identity = file.toString();
        }
        return new Opened(
                identity, file.toString(), YamlReader.file(text, file.toString(), faults), TextFile.folderOf(file));
    }

    private Opened openBuiltIn(Kind kind, Reference reference, @Nullable String game) {
        List<BuiltIn> candidates = builtIns.stream()
                .filter(builtIn -> builtIn.serves(kind, game))
                .sorted(Comparator.comparing(builtIn -> builtIn.game() == null))
                .toList();
        // A game's own comes before one of that name for any game.
        for (BuiltIn builtIn : candidates) {
            if (builtIn.name().equalsIgnoreCase(reference.name())) {
                String source = "built-in " + builtIn.name();
                return new Opened(source, source, YamlReader.file(builtIn.text(), source), Path.of(""));
            }
        }
        for (BuiltIn builtIn : builtIns) {
            if (builtIn.kind() != kind && builtIn.name().equalsIgnoreCase(reference.name())) {
                throw reference.error(Words.quote(reference.name()) + " is a built-in "
                        + builtIn.kind().word() + ", not a " + kind.word());
            }
        }
        throw reference.error("there is no built-in " + kind.word() + " " + Words.quote(reference.name())
                + (game == null ? "" : " for " + game)
                + Words.suggest(
                        reference.name(), candidates.stream().map(BuiltIn::name).toList())
                + " (a file's name needs a slash or an extension)");
    }
}
