package dev.dicelab.cli;

import dev.dicelab.core.random.RandomStream;
import java.util.List;
import java.util.stream.Stream;

/** Seeded slips of the hand and worse, made to valid texts. */
final class Mutations {
    /** A longer search: {@code -Dmutations=100} makes 100 times as many. */
    static final int FACTOR = Integer.getInteger("mutations", 1);

    static final List<String> WORDS = List.of(
            "",
            "0",
            "-1",
            "0.5",
            "1e99",
            "1e-99",
            "2147483648",
            "9223372036854775808",
            "9".repeat(40),
            "60%",
            "off",
            "null",
            "no",
            "NaN",
            "d",
            "1d0",
            "0d6",
            "2d6!",
            "1/0",
            "min(",
            "..",
            "1..",
            "@",
            "a.b",
            "blank",
            "é",
            "🎲",
            "５");

    private static final List<String> SIGNS = Stream.concat(
                    ":,;|\"'`\\/[]{}()<>=!&*#%?+-._ \t\n\r\0\u0085\u00A0\u2028\uFEFF\uD800İ"
                            .chars()
                            .mapToObj(Character::toString),
                    Stream.of(
                            ": ", "- ", "&a ", "*a", "<<: ", "!!", "? ", "---\n", "%YAML ", "\\u", "\\U", "\\x", "|9",
                            "/*", "//", "kh", "r<", ">="))
            .toList();

    private final RandomStream luck = new RandomStream("mutations");

    Mutations(long seed) {
        luck.start(seed);
    }

    <T> T pick(List<T> choices) {
        return choices.get(luck.nextInt(choices.size()));
    }

    /** One of the texts, with one to four things put in, cut out, doubled or replaced. */
    String of(List<String> valid) {
        StringBuilder text = new StringBuilder(pick(valid));
        for (int edits = 1 + luck.nextInt(4); edits > 0; edits--) {
            int from = luck.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + luck.nextInt(6));
            switch (luck.nextInt(6)) {
                case 0, 1 -> text.insert(from, pick(SIGNS));
                case 2 -> text.replace(from, to, pick(WORDS));
                case 3 -> text.insert(from, text.substring(from, to));
                case 4 -> text.delete(from, to);
                default -> text.replace(from, luck.nextInt(8) == 0 ? text.length() : to, pick(SIGNS));
            }
        }
        return text.toString();
    }
}
