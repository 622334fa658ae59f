package dev.dicelab.lab.results;

import dev.dicelab.core.game.Told;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One game, event by event.
 *
 * @param policies by seat
 * @param game its index in the batch, from 0
 * @param recorded whether its rolls were given, and not drawn from the seed
 */
public record ReplayResult(
        String prototype,
        List<String> policies,
        String seed,
        long game,
        boolean recorded,
        boolean finished,
        List<Told> events,
        List<String> warnings) {
    public String json() {
        return Json.envelope(
                Results.productVersion(),
                List.of(this),
                (json, replay) -> json.text("kind", "replay")
                        .text("prototype", prototype)
                        .texts("policies", policies)
                        .text("seed", seed)
                        .count("game", game)
                        .flag("finished", finished)
                        .lines("events", events, ReplayResult::event)
                        .texts("warnings", warnings));
    }

    /** An event on each line, and nothing else. */
    public String jsonLines() {
        return events.stream()
                .map(event -> Json.line(json -> event(json, event)) + "\n")
                .collect(Collectors.joining());
    }

    private static void event(Json json, Told event) {
        json.text("event", event.event()).fields(event.fields());
    }
}
