package dev.dicelab.reports.answers;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.results.WinBand;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Small parts of sentences. */
public final class Phrases {
    private static final int MOST_NAMED = 3;

    private Phrases() {}

    /** A few names, or the first two and how many more. */
    public static String some(List<String> names, String conjunction) {
        return names.size() <= MOST_NAMED
                ? Words.list(names, conjunction)
                : names.get(0) + ", " + names.get(1) + " " + conjunction + (conjunction.equals("or") ? " one of " : " ")
                        + Numbers.grouped(names.size() - 2L) + " others";
    }

    /** "50% to 70%". */
    public static String band(WinBand band) {
        return Numbers.plain(100 * band.min(), 6) + "% to " + Numbers.plain(100 * band.max(), 6) + "%";
    }

    /** "enemy.hp=35, hero.hp=50". */
    public static String settings(Map<String, Node> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + YamlWriter.inline(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** For words of our own. A name of the user's keeps its case. */
    public static String capital(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
