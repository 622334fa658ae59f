package dev.dicelab.prototypes.combat.sheet;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.core.sheet.Cells;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code effects} cell of a sheet: {@code damage 2; weak 1 to self if turn > 3}, or a YAML list. */
final class CardLine {
    private static final Pattern EFFECT = Pattern.compile(
            "(?i)(?:(?<taking>lose|set)\\s+)?(?<word>[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*)(?:\\s*[:=]\\s*|\\s+)(?<amount>\\S.*?)"
                    + "(?<flat>\\s+flat)?(?:\\s+times\\s+(?<times>\\S.*?))?(?:\\s+to\\s+(?<to>\\p{L}+))?(?:\\s+if\\s+(?<if>\\S.*))?");
    private static final int MAX_LENGTH = 1000;
    private static final int MAX_EFFECTS = 1000;

    private CardLine() {}

    /**
     * The items of the list.
     *
     * @param words gives an effect's or a counter's name as it is spelt in a file
     * @param amounts reads a number as spreadsheets write it
     */
    static List<Node> read(
            String cell, Origin origin, UnaryOperator<String> words, Function<String, Node> amounts, Faults faults) {
        if (cell.startsWith("[") || cell.startsWith("{")) {
            Node list = YamlReader.value(cell.startsWith("[") ? cell : "[" + cell + "]", origin.locate(""), "effects");
            return new Setting("effects", list)
                    .items().stream().map(Setting::node).toList();
        }
        List<Node> effects = new ArrayList<>();
        for (String part : parts(cell)) {
            if (part.length() > MAX_LENGTH) {
                throw origin.error("effects", "one effect has at most " + MAX_LENGTH + " characters here");
            }
            if (effects.size() == MAX_EFFECTS && !part.isBlank()) {
                throw origin.error("effects", "a cell has at most " + MAX_EFFECTS + " effects");
            }
            Matcher effect = EFFECT.matcher(part.strip());
            if (effect.matches()) {
                effects.add(item(effect, origin, words, amounts));
            } else if (!part.isBlank()) {
                faults.note(origin.apart(
                        "effects", "expected effects such as 'damage 2; weak 1', found " + Words.quote(part.strip())));
            }
        }
        return effects;
    }

    /** Whether a cell is nothing but effects with plain amounts, which rules text in sentences is not. */
    static boolean isPlain(String cell, Predicate<String> isEffect) {
        return cell.length() <= MAX_LENGTH
                && parts(cell).stream().filter(part -> !part.isBlank()).allMatch(part -> {
                    Matcher effect = EFFECT.matcher(part.strip());
                    return effect.matches()
                            && isEffect.test(effect.group("word"))
                            && Cells.isAmount(effect.group("amount"));
                });
    }

    /** A comma parts two effects unless it is in brackets or in a number. */
    private static List<String> parts(String cell) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            boolean inNumber = i + 1 < cell.length() && Character.isDigit(cell.charAt(i + 1));
            if (c == ';' || c == '\n' || (c == ',' && depth <= 0 && !inNumber)) {
                parts.add(cell.substring(start, i));
                start = i + 1;
            }
        }
        parts.add(cell.substring(start));
        return parts;
    }

    private static Node item(
            Matcher effect, Origin origin, UnaryOperator<String> words, Function<String, Node> amounts) {
        Map<String, Node> given = Map.of(words.apply(effect.group("word")), amounts.apply(effect.group("amount")));
        String taking = effect.group("taking");
        Map<String, Node> item = new LinkedHashMap<>(
                taking == null ? given : Map.of(taking.toLowerCase(Locale.ROOT), new Node.Mapping(given, origin)));
        if (effect.group("flat") != null) {
            item.put("flat", Node.of(true, origin));
        }
        for (String qualifier : List.of("times", "to", "if")) {
            String text = effect.group(qualifier);
            if (text != null) {
                item.put(qualifier, amounts.apply(text));
            }
        }
        return new Node.Mapping(item, origin);
    }
}
