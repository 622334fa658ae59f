package dev.dicelab.prototypes.combat.sheet;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.prototypes.combat.spec.Card;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the cells that say what kind of card a row is: its keywords, tags and the like. */
final class CardCells {
    /** A column that lists a card's keywords, in place of one for each. */
    static final String KEYWORDS = "keywords";

    // Columns that say where a card's effects on the foe go, and how often its damage fires.
    static final String TO = "to";
    static final String TIMES = "times";

    private static final List<String> FLAGS =
            Card.Keyword.FLAGS.stream().map(Setting::word).toList();
    private static final List<String> YES = List.of("yes", "y", "true", "on", "1", "x", "×", "✓", "✔", "☑", "✅");
    private static final List<String> NO = List.of("no", "n", "false", "off", "0", "☐");

    private CardCells() {}

    /** The keys that a cell which is not empty gives its card. */
    static Map<String, Node> read(String key, String cell, Origin origin) {
        Map<String, Node> entries = new LinkedHashMap<>();
        if (key.equals(KEYWORDS)) {
            words(cell, origin)
                    .forEach(word ->
                            entries.put(FLAGS.get(new Setting(key, word).indexIn(FLAGS)), Node.of(true, origin)));
        } else if (key.equals("tags")) {
            entries.put(key, Node.of(words(cell, origin), origin));
        } else if (FLAGS.contains(key)) {
            if (isYes(key, cell, origin)) {
                entries.put(key, Node.of(true, origin));
            }
        } else if (cell.startsWith("{") || (!key.equals("type") && !key.equals("rarity") && cell.contains(":"))) {
            entries.put(key, YamlReader.value(cell.startsWith("{") ? cell : "{" + cell + "}", origin.locate(""), key));
        } else {
            entries.put(key, Cells.amount(cell, key, origin));
        }
        return entries;
    }

    /** Moves a row's {@link #TO} and {@link #TIMES} from its card to the effects that they are about. */
    static void qualify(Map<String, Node> card, List<Node> effects, List<String> hostile) {
        qualify(TIMES, card.remove(TIMES), effects, List.of("damage"));
        qualify(TO, card.remove(TO), effects, hostile);
    }

    private static void qualify(String key, @Nullable Node value, List<Node> effects, List<String> about) {
        effects.replaceAll(effect -> value != null
                        && effect instanceof Node.Mapping item
                        && !item.entries().containsKey(key)
                        && about.stream().anyMatch(item.entries()::containsKey)
                ? item.with(key, value)
                : effect);
    }

    static List<Node> words(String cell, Origin origin) {
        return Stream.of(cell.split("[,;|\\n]", -1))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .map(word -> Node.of(word, origin))
                .toList();
    }

    static boolean isYes(String key, String cell, Origin origin) {
        String word = cell.toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word) && !word.equals(key)) {
            throw origin.error(
                    key,
                    "expected yes, no or an empty cell, found " + Words.quote(cell)
                            + ". If the column means something else, say so under the prototype's 'columns'");
        }
        return !NO.contains(word);
    }
}
