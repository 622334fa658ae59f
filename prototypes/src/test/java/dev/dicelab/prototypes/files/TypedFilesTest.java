package dev.dicelab.prototypes.files;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.cell;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.metrics;
import static dev.dicelab.testing.Studies.resolved;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as people type them give the clean file's games, or a message; never other games in silence. */
class TypedFilesTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static JsonNode figures(String set, Object prototype) {
        return metrics("run: " + prototype + ", games: 20, set: {" + set + "}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "f.yaml|```yaml\\nextends: v26\\nenemy: {hp: 40}\\n```\\n",
                "f.yaml|extends: V26\\nenemy: {hp: ４０}\\nrules: {resolution: ＳＬＯＴ}",
                "f.yaml|extends: v26\\nenemy: {hp: '040.0'}\\ndice: {element: [Fire, ｂｌａｎｋ, water, ａｉｒ, BLANK, earth]}",
                "f.json|// Mine\\n{\"$schema\": \"./prototype.schema.json\", \"extends\": \"v26\", // why: \"so\"\\n"
                        + "\"description\": \"a \\\" // b\", /* was\\n 61 */ \"enemy\": {\"hp\": 40,},}"
            })
    void aPrototypePlaysTheSameHoweverItWasTyped(String name, String text) throws IOException {
        assertThat(figures("", file(name, text.replace("\\n", "\n")))).isEqualTo(figures("enemy.hp: 40", "v26"));
    }

    @Test
    void aShareIsTheSameAsAPercentage() {
        assertThat(figures("rules.gate.enemyHp: 60%, policy.blunder: 10%", "v26"))
                .isEqualTo(figures("rules.gate.enemyHp: 0.6, policy.blunder: 0.1", "v26"));
    }

    @Test
    void namesStayAsTheyWereTyped() throws IOException {
        Path file = file("f.yaml", """
                extends: v26
                name: 007
                cards:
                  no: {element: fire, cost: 1, effects: []}
                  007: {element: fire, cost: 2, effects: []}
                  7: {element: fire, cost: 3, effects: []}
                dice: {number: [{card: 007}, {card: no}]}
                """);
        JsonNode shown = json(resolved(file));
        assertThat(shown.get("name").textValue()).isEqualTo("007");
        assertThat(texts(shown.at("/dice/number"), "/card")).containsExactly("007", "no");
        assertThat(shown.get("cards").fieldNames()).toIterable().contains("no", "007", "7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            wild|cards.spark.element: no face of the element die shows 'fire', so only wild matches it
            fire, fier|dice.element: 'fier' is taken for an element, but no card has it; did you mean 'fire'?
            fire, blnak|dice.element: 'blnak' is taken for an element, but no card has it; did you mean 'blank'?
            """)
    void soIsAWordOnTheElementDieThatIsProbablyASlip(String faces, String warning) {
        assertSays(
                String.join(
                        "\n",
                        cell("v26", "competent", "dice.element=[water, air, earth, " + faces + "]")
                                .warnings()),
                warning);
    }

    @Test
    void butNotAnElementThatIsThereToMiss() {
        assertThat(cell("v26", "competent", "dice.element=[fire, water, air, earth, void, mire]")
                        .warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dice.number: [1, 2, 3, '-', '-', _] | dice.number: [1, 2, 3, blank, blank, blank]
            dice.element: [fire, water, '-'] | dice.element: [fire, water, blank]
            cards.spark.effects: [{damage: 2*2}] | cards.spark.effects: [{damage: 4}]
            """)
    void whatMeansTheSamePlaysTheSame(String typed, String plain) {
        String run = "run: v26, games: 300, set: {%s}";
        assertThat(metrics(run.formatted(typed))).isNotEmpty().isEqualTo(metrics(run.formatted(plain)));
    }
}
