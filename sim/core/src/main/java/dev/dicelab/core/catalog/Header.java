package dev.dicelab.core.catalog;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;

/** The keys that any kind of file may have. */
public final class Header {
    /** The newest version of the settings files that this release reads. */
    private static final int NEWEST = 1;

    static final Key<Setting> SCHEMA = Key.of(
            "$schema", Shape.text().unread(), "The schema that an editor checks this file with. dicelab ignores it.");
    static final Key<Integer> FORMAT = Key.of(
                    "format", Shape.whole(1, NEWEST).readBy(Header::format), "The version of this kind of file.")
            .orElse(NEWEST);
    static final Key<Setting> EXTENDS = Key.text(
            "extends",
            "A built-in, or a file relative to this one. Maps merge by key, lists and plain values replace, and off removes a key.");

    public static final Key<Setting> GAME = Key.text("game", "The kind of game.");
    public static final Key<String> NAME = Key.of("name", Shape.text(), "Its name in results.");
    public static final Key<String> DESCRIPTION = Key.of("description", Shape.text(), "Free text.");

    public static final Keys KEYS = Keys.of(SCHEMA, FORMAT, EXTENDS, GAME, NAME, DESCRIPTION);

    private Header() {}

    private static int format(Setting value) {
        int format = value.integer(1, Integer.MAX_VALUE);
        if (format > NEWEST) {
            throw value.error("format " + format + " needs a newer dicelab; this one reads format " + NEWEST);
        }
        return format;
    }
}
