package dev.dicelab.prototypes.match;

import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Studies.replay;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dicelab.testing.Studies;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class HallReplayTest {
    private static final String LOADED = SAMPLES + "match-loaded.yaml";

    @Test
    void aHallGivenTheSameMovesRaisesTheSameEvents() {
        DiceHall hall = new DiceHall("x");
        List<MatchEvent> heard = new ArrayList<>();
        hall.listen(heard::add);
        for (int game = 0; game < 5; game++) {
            List<JsonNode> replayed = replay(LOADED, game, "seed: x, policy: random")
                    .jsonLines()
                    .lines()
                    .map(Studies::json)
                    .toList();
            heard.clear();
            long match = hall.start(1, 2, MatchOptions.read(Path.of(LOADED)));
            replayed.stream()
                    .filter(event -> event.get("event").asText().equals("diceMove"))
                    .forEach(move -> assertThat(hall.move(
                                    match,
                                    move.get("player").asLong(),
                                    move.get("turn").asInt(),
                                    move.get("roll").asInt(),
                                    DiceHall.Verb.valueOf(
                                            move.get("reason").asText().toUpperCase(Locale.ROOT)),
                                    move.get("heldMask").asInt()))
                            .isTrue());
            assertThat(heard).zipSatisfy(replayed, (event, line) -> {
                assertThat(event.name()).isEqualTo(line.get("event").asText());
                new ObjectMapper()
                        .valueToTree(event).properties().stream()
                                .filter(field -> line.has(field.getKey()))
                                .forEach(field -> assertThat(field.getValue())
                                        .hasToString(line.get(field.getKey()).toString()));
            });
        }
    }
}
