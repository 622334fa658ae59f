package dev.dicelab.core.catalog;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;

/**
 * A user's name for a file: a path if it has a slash or an extension, else a built-in.
 *
 * @param folder what a path is relative to
 * @param location the option, or the file, line and key, that gave the name
 */
public record Reference(String name, Path folder, String location) {
    /** As typed on the command line. */
    public static Reference typed(String option, String name) {
        return new Reference(name, Path.of(""), option);
    }

    public static Reference in(Setting setting, Path folder) {
        return new Reference(setting.text(), folder, setting.location());
    }

    public boolean isPath() {
        return name.contains("/") || name.contains("\\") || name.contains(".");
    }

    /** The name without folders or extension. */
    public String stem() {
        String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        return file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
    }

    public InputException error(String problem) {
        return new InputException(location + ": " + problem);
    }
}
