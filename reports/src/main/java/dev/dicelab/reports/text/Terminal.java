package dev.dicelab.reports.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** How text behaves in a terminal. */
public final class Terminal {
    static final int WIDTH = 100;

    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

    private Terminal() {}

    /** One line with no control characters, so that a name cannot move the cursor or recolour the screen. */
    public static String plain(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }

    /** The same, but with its line breaks and tabs. */
    public static String plainLines(String text) {
        return CONTROLS.matcher(text).replaceAll(found -> found.group().matches("[\n\t]") ? found.group() : " ");
    }

    /** In columns: most East Asian characters take two, and an accent of its own none. */
    public static int width(String text) {
        return text.codePoints().map(c -> c < 0x300 ? 1 : columns(c)).sum();
    }

    private static int columns(int character) {
        if (Character.getType(character) == Character.NON_SPACING_MARK
                || Character.getType(character) == Character.FORMAT) {
            return 0;
        }
        // A release has no data of ICU's but the table that this reads: see cli/pom.xml.
        int width = UCharacter.getIntPropertyValue(character, UProperty.EAST_ASIAN_WIDTH);
        return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH ? 2 : 1;
    }

    /** Breaks at spaces, into lines that fit unless a single word does not. */
    static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : plain(text).split(" ", -1)) {
            if (!line.isEmpty() && width(line) + 1 + width(word) > columns) {
                lines.add(line);
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        lines.add(line);
        return lines;
    }

    static String bold(String text) {
        return styled("1", text);
    }

    /** Any other word stays as it is. */
    static String verdict(String word) {
        return switch (word) {
            case "pass" -> styled("32", word);
            case "FAIL" -> styled("1;31", word);
            case "UNDECIDED" -> styled("1;33", word);
            default -> word;
        };
    }

    private static String styled(String code, String text) {
        return "\u001B[" + code + "m" + text + "\u001B[0m";
    }
}
