package dev.dicelab.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.InputException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Seeded slips of the hand and worse, made to valid texts, of which a parser must make a value or a clear error. */
public final class Mutations {
    /** A longer search: {@code -Dmutations=100} makes 100 times as many. */
    private static final int FACTOR = Integer.getInteger("mutations", 1);

    private static final List<String> WORDS = List.of((",0,-1,0.5,1e99,1e-99,2147483648,9223372036854775808,"
                    + "9".repeat(40) + ",60%,off,null,no,NaN,d,1d0,0d6,2d6!,1/0,min(,..,1..,@,a.b,blank,é,🎲,５")
            .split(",", -1));

    private static final List<Object> VALUES = Stream.<Object>concat(
                    WORDS.stream(),
                    Stream.of(
                            0,
                            -1,
                            1,
                            7,
                            0.5,
                            1e300,
                            1L << 40,
                            true,
                            List.of(),
                            List.of(1),
                            List.of(List.of()),
                            Map.of(),
                            Map.of("a", 1)))
            .toList();

    private static final List<String> SIGNS = Stream.concat(
                    ":,;|\"'`\\/[]{}()<>=!&*#%?+-._ \t\n\r\0\u0085\u00A0\u2028\uFEFF\uD800İ"
                            .chars()
                            .mapToObj(Character::toString),
                    Stream.of(
                            ": ", "- ", "&a ", "*a", "<<: ", "!!", "? ", "---\n", "%YAML ", "\\u", "\\U", "\\x", "|9",
                            "/*", "//", "kh", "r<", ">="))
            .toList();

    private final RandomStream luck = new RandomStream("mutations");

    public Mutations() {
        luck.start(Long.getLong("seed", 1));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(luck.nextInt(choices.size()));
    }

    /** One of the texts, with one to four things put in, cut out, doubled or replaced. */
    private String of(List<String> valid) {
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

    private static <T> void holds(int tries, Supplier<T> inputs, ThrowingConsumer<T> parser) {
        int refused = 0;
        for (int i = 0; i < tries * FACTOR; i++) {
            T input = inputs.get();
            try {
                parser.accept(input);
            } catch (InputException e) {
                refused++;
                assertThat(e.getMessage().split("\n", -1))
                        .as("%s", input)
                        .hasSizeLessThanOrEqualTo(21)
                        .allMatch(line -> line.matches("(?s)and .*more|.+(: | is ).{5,}") && line.length() < 2000)
                        .noneMatch(line -> line.matches("(?s).*(Exception|java\\.|dev\\.dicelab|For input string).*"));
            } catch (Throwable e) {
                throw new AssertionError("neither a value nor an error for " + input, e);
            }
        }
        assertThat(refused).as("some are refused, and not all").isBetween(1, tries * FACTOR - 1);
    }

    public void holds(int tries, List<String> valid, ThrowingConsumer<String> parser) {
        holds(tries, () -> of(valid), parser);
    }

    /** With a value of any type in one place. */
    public void holdsOfTrees(int tries, List<Document> valid, ThrowingConsumer<String> parser) {
        holds(
                tries,
                () -> {
                    Document document = pick(valid);
                    List<JsonPointer> places = document.places();
                    return document.with(pick(places.subList(1, places.size())), pick(VALUES))
                            .root()
                            .toString();
                },
                parser);
    }
}
