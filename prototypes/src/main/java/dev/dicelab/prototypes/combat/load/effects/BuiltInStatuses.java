package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.YamlReader;
import java.util.List;

/** The statuses that every prototype has. They are written as a designer's are, and a prototype's entry merges into one. */
public final class BuiltInStatuses {
    public static final String KEY = "statuses";

    private static final String SOURCE = "built-in statuses";
    private static final Node.Mapping ALL =
            YamlReader.file(TextFile.resource(BuiltInStatuses.class, "statuses.yaml"), SOURCE);

    public static final List<String> NAMES = List.copyOf(ALL.entries().keySet());

    private BuiltInStatuses() {}

    static Keys asKeys(Shape<Setting> shape) {
        return Keys.of(NAMES.stream()
                .map(name -> Key.of(
                        name,
                        shape,
                        Setting.root(ALL).get(name).get("description").text()))
                .toList());
    }

    public static boolean isSourceOf(Setting value) {
        return value.node().origin().source().equals(SOURCE);
    }

    /** A prototype whose statuses are laid over the built-in ones, unless they are no map. */
    public static Node.Mapping under(Node.Mapping prototype) {
        Node own = prototype.live().get(KEY);
        return own == null
                ? prototype.with(KEY, ALL)
                : own instanceof Node.Mapping map ? prototype.with(KEY, Merge.of(ALL, map)) : prototype;
    }
}
