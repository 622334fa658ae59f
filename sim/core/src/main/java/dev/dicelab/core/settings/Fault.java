package dev.dicelab.core.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing that is wrong with an input.
 *
 * @param text the whole message, on one line
 * @param key the dotted key that it is about; empty if it is about none
 */
record Fault(String text, Origin origin, String key) {
    Fault {
        text = text.replace('\n', ' ');
    }

    /** For a message that was put together as text, and may start with a file and a line. */
    static Fault of(String text) {
        Matcher place = Pattern.compile("(.{1,1000}?):([0-9]{1,9}): ").matcher(text);
        return new Fault(
                text,
                place.lookingAt() ? new Origin(place.group(1), Integer.parseInt(place.group(2))) : Origin.of(""),
                "");
    }

    boolean isAt(Fault other) {
        return !key.isEmpty() && key.equals(other.key) && origin.equals(other.origin);
    }

    /** Whether it is about a part of the value that the other is about. */
    boolean isInside(Fault other) {
        return origin.source().equals(other.origin.source())
                && key.startsWith(other.key)
                && key.startsWith(".", other.key.length());
    }
}
