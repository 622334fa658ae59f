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
    private static final int MOST_LETTERS = 72;

    private Phrases() {}

    /** A few names, or the first ones and how many more. A name that has a comma is in quotes. */
    public static String some(List<String> names, String conjunction) {
        List<String> first = names.stream()
                .limit(MOST_NAMED)
                .map(name -> name.contains(", ") ? "'" + name + "'" : name)
                .toList();
        boolean brief = String.join("", first).length() <= MOST_LETTERS;
        int named = brief ? MOST_NAMED - 1 : 1;
        return names.size() <= named + 1
                ? Words.list(first, conjunction)
                : String.join(", ", first.subList(0, named)) + (conjunction.equals("or") ? " or one of " : " and ")
                        + Numbers.grouped((long) names.size() - named) + " others";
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
