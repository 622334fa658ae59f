package dev.dicelab.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;

/** What many tests expect of a figure or a message. */
public final class Expected {
    private Expected() {}

    /** Within the whole width of its 95% interval, about four standard errors, since dozens of figures are tested. */
    public static void assertNear(JsonNode estimate, double exact) {
        double width = estimate.get("high").asDouble() - estimate.get("low").asDouble();
        assertThat(estimate.get("value").asDouble()).isCloseTo(exact, within(width));
    }

    /** It cannot begin or end inside a word or a number: "from 10" does not have the phrase "from 1". */
    public static Pattern phrase(String words) {
        String before = words.matches("(?s)\\w.*") ? "(?<!\\w)" : "";
        String after = words.matches("(?s).*\\w") ? "(?!\\w)" : "";
        return Pattern.compile(before + Pattern.quote(words) + after);
    }

    public static void assertSays(String text, String... phrases) {
        for (String words : phrases) {
            assertThat(text).containsPattern(phrase(words));
        }
    }

    /** One fault, in words for a designer. */
    public static void assertOneFault(String message, String... phrases) {
        assertThat(message).hasLineCount(1).doesNotContain("Exception");
        assertSays(message, phrases);
    }
}
