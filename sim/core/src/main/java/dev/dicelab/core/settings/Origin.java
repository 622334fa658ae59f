package dev.dicelab.core.settings;

import java.util.List;

/**
 * Where a value was written.
 *
 * @param source a file, or the option that gave the value
 * @param line counted from 1; 0 where the source has no lines
 */
public record Origin(String source, int line) {
    public static Origin of(String source) {
        return new Origin(source, 0);
    }

    /** An error about the value at a dotted key, which is empty for the source as a whole. */
    public InputException error(String key, String problem) {
        return new InputException(List.of(new Fault(locate(key) + ": " + problem, this, key)), false, null);
    }

    /** An error about this place as a whole. */
    public InputException error(String problem) {
        return error("", problem);
    }

    /** An error at a key that holds whatever else is wrong with that value or its parts. */
    public InputException apart(String key, String problem) {
        return new InputException(List.of(new Fault(locate(key) + ": " + problem, this, "")), false, null);
    }

    public String locate(String key) {
        return source + (line > 0 ? ":" + line : "") + (key.isEmpty() ? "" : ": " + key);
    }
}
