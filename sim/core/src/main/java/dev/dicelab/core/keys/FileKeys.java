package dev.dicelab.core.keys;

import dev.dicelab.core.settings.Node.Mapping;
import java.util.List;

/**
 * All that is declared of one kind of file.
 *
 * @param keys with the header
 * @param builtIns what such a file can extend by name
 * @param foreignParents whether a file that does not say its case may have a plug-in's from the file that it extends
 */
public record FileKeys(String title, String description, Keys keys, List<Parent> builtIns, boolean foreignParents) {
    /** A built-in, with all that it extends merged in. */
    public record Parent(String name, Mapping content) {}

    /** In JSON Schema draft 7, with the same bytes each time. */
    public String schema() {
        return FileSchema.of(this).text();
    }

    /** Each key with its limits, help and default. */
    public String help() {
        return KeyHelp.of(this);
    }
}
