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

    /** No phrase may begin or end inside a word or a number: "from 10" does not say "from 1". */
    public static void assertSays(String text, String... phrases) {
        for (String phrase : phrases) {
            String before = phrase.matches("(?s)\\w.*") ? "(?<!\\w)" : "";
            String after = phrase.matches("(?s).*\\w") ? "(?!\\w)" : "";
            assertThat(text).containsPattern(before + Pattern.quote(phrase) + after);
        }
    }

    /** One fault, in words for a designer. */
    public static void assertOneFault(String message, String... phrases) {
        assertThat(message).hasLineCount(1).doesNotContain("Exception");
        assertSays(message, phrases);
    }
}
