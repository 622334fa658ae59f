package dev.dicelab.cli.experiment;

import static dev.dicelab.testing.Fixtures.SAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.Shell;
import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.testing.Checked;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The commands that a verdict suggests do what it says, once a real shell has split them into words. */
class EvidenceTest {
    private static final Checked SLATE = Checked.against("combat", "v09, v26", "games: 1000");

    @Test
    void theGameThatV09sEvidenceNamesShowsTheGameWritingAFace() throws IOException {
        JsonNode evidence = SLATE.find("V09", "C9.1").get("evidence");
        assertThat(evidence.get("summary").asText()).contains("the game changes element face 2 from blank to wild");
        assertThat(events(evidence, "write"))
                .singleElement()
                .matches(write -> write.get("by").asText().equals("game")
                        && write.get("now").asText().equals("wild"));
    }

    @Test
    void theGameThatC92NamesShowsTheFaceWrittenAndNeverWrittenAgain() throws IOException {
        JsonNode evidence = SLATE.find("V26", "C9.2").get("evidence");
        Matcher said = Pattern.compile("changes (\\w+) face (\\d) from \\S+ to (\\S+), .* ends on turn (\\d+)")
                .matcher(evidence.get("summary").asText());
        assertThat(said.find()).isTrue();
        assertThat(events(evidence, "write").stream()
                        .filter(write -> write.get("die").asText().equals(said.group(1))
                                && write.get("face").asText().equals(said.group(2))))
                .last()
                .matches(write -> write.get("now").asText().equals(said.group(3).replace("blank", "-"))
                        && write.get("by").asText().equals("hero"));
        assertThat(events(evidence, "turnStart")).hasSize(Integer.parseInt(said.group(4)));
    }

    @Test
    void theGameThatC61NamesShowsThatActionAndItsCost() throws IOException {
        JsonNode evidence = SLATE.find("V26", "C6.1").get("evidence");
        assertThat(events(evidence, "choice"))
                .anyMatch(choice -> choice.get("action").asText().startsWith("nudge")
                        && evidence.get("summary")
                                .asText()
                                .contains(choice.get("action").asText())
                        && choice.get("cost").asInt() == 1);
    }

    private static List<JsonNode> events(JsonNode evidence, String name) throws IOException {
        return Shell.follow(evidence.get("replay"), "--format", "json")
                .json()
                .at("/experiments/0/events")
                .valueStream()
                .filter(event -> event.get("event").asText().equals(name))
                .toList();
    }

    @Test
    void aSuggestedReplaySurvivesTheShell() throws IOException {
        String seed = "-it's $HOME; `id`";
        JsonNode evidence = Dicelab.run(
                        "check --format json --charter",
                        "{clauses: [{id: c, check: face-action}]}",
                        "{extends: v26, name: \"a 'b' $(c)\"}",
                        "--seed=" + seed,
                        "--set",
                        "dice.number=[1, 2, 3, blank]")
                .json()
                .at("/experiments/0/verdicts/0")
                .get("evidence");
        JsonNode replay =
                Shell.follow(evidence.get("replay"), "--format", "json").json().at("/experiments/0");
        assertThat(List.of(replay.get("seed").asText(), replay.get("prototype").asText()))
                .containsExactly(seed, "a 'b' $(c)");
        assertThat(replay.at("/inputs/prototype/dice/number")).hasSize(4);
    }

    @Test
    void theSuggestedTuneMendsTheBand() throws IOException {
        String charter = SAMPLES + "charter.yaml";
        JsonNode failed = Checked.against(charter, "v26", "set: {enemy.hp: 80}").find("", "win-rate");
        JsonNode tuned = Shell.follow(failed.at("/evidence/tune"), "--games", 300, "--format", "json")
                .json()
                .at("/experiments/0/set");
        assertThat(Checked.against(
                                charter,
                                "v26",
                                "set: {enemy.hp: " + tuned.get("enemy.hp") + ", hero.hp: " + tuned.get("hero.hp") + "}")
                        .answer())
                .isEqualTo(Answer.YES);
    }
}
