package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.ExitCode;

/** What the tests of games of one's own expect of a command's output. */
final class Expected {
    private Expected() {}

    /** Within the whole width of its 95% interval, about four standard errors, since dozens of figures are tested. */
    static void assertNear(JsonNode estimate, double exact) {
        double width = estimate.get("high").asDouble() - estimate.get("low").asDouble();
        assertThat(estimate.get("value").asDouble()).isCloseTo(exact, within(width));
    }

    static void assertRefused(Dicelab result, String... message) {
        assertThat(result.err()).contains(message);
        assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(result.out()).isEmpty();
    }
}
