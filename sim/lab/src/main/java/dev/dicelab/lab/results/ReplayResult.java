package dev.dicelab.lab.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.View;
import dev.dicelab.core.policy.Appraisal;
import dev.dicelab.core.settings.Node;
import dev.dicelab.lab.json.Fields.IfPresent;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.json.Fields.UnlessEmpty;
import dev.dicelab.lab.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game, event by event. Its JSON is also the saved file, and holds all that is needed to play it again.
 *
 * @param policies by seat
 * @param game its index in the batch, from 0
 * @param inputs the resolved {@code prototype}, and the {@code policy} and {@code opponent} of each seat that has one
 * @param rolls those that were given in place of the seed's, if any
 * @param error what stopped the game, if anything did; then what its last turn repeats is among the events only once
 * @param verdict if it was played again from a file, how the two compare
 */
@JsonPropertyOrder({"kind", "prototype", "policies", "seed", "game", "finished", "error", "verdict", "rolls"})
public record ReplayResult(
        String prototype,
        List<String> policies,
        String seed,
        long game,
        @LineEach Map<String, Node> inputs,
        @IfPresent @Nullable List<Node> rolls,
        boolean finished,
        @LineEach List<Step> steps,
        @LineEach List<Told> events,
        @IfPresent @Nullable String error,
        @JsonUnwrapped @Nullable Verdict verdict,
        List<String> warnings) {
    private static final Pattern START = Pattern.compile(
            "\\s*\\{\\s*\"format\":\\s*\\d+,\\s*\"version\":\\s*\"[^\"]*\",\\s*\"experiments\":\\s*\\[\\s*\\{\\s*\"kind\":\\s*\"replay\"");

    /**
     * A choice.
     *
     * @param by what decided it; empty if that is not known
     * @param event how many events came before it
     * @param values what the policy expected of each legal action, the best first; empty if it cannot say
     */
    public record Step(
            int seat,
            String action,
            String by,
            int event,
            @UnlessEmpty List<Value> values) {}

    /** What a policy expects after an action: the chance to win, and the final margin. */
    public record Value(String action, double winChance, double margin) {
        public static List<Value> of(View view, List<Appraisal> appraisals) {
            return appraisals.stream()
                    .map(each -> new Value(view.describe(each.action()), each.winChance(), each.score()))
                    .toList();
        }

        /** It is a guess, so it is never said to be certain. */
        public String words() {
            return String.format(
                    Locale.ROOT,
                    "wins %d%%, margin %+.1f",
                    Math.max(1, Math.min(99, Math.round(100 * winChance))),
                    margin);
        }
    }

    /** No divergence means that the two are the same. */
    @JsonPropertyOrder("verified")
    public record Verdict(@IfPresent @OneLine @Nullable Divergence divergence) {
        @JsonProperty
        boolean verified() {
            return divergence == null;
        }
    }

    /**
     * The first difference between a file and the game as it plays now.
     *
     * @param step the choice, from 1, at or after which it lies; 0 before the first
     */
    public record Divergence(int step, String saved, String found) {}

    /** Whether a file's text starts as a saved replay does. */
    public static boolean isSaved(String text) {
        return START.matcher(text).lookingAt();
    }

    public boolean diverged() {
        return verdict != null && verdict.divergence() != null;
    }

    @JsonProperty
    String kind() {
        return "replay";
    }

    public String json() {
        return Json.text(Envelope.of(this));
    }

    /** The events and then any error, for formats that hold nothing but events. */
    public List<Told> rows() {
        return Stream.concat(
                        events.stream(),
                        Stream.ofNullable(error)
                                .map(message -> Told.of("error", "").with("message", message)))
                .toList();
    }

    /** An event on each line, and nothing else. */
    public String jsonLines() {
        return rows().stream().map(event -> Json.line(event) + "\n").collect(Collectors.joining());
    }
}
