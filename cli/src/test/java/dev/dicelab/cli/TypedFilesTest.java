package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.experiment;
import static dev.dicelab.cli.Dicelab.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people type them give the clean file's games, or a message; never other games in silence. */
class TypedFilesTest {
    private static final String MISSPELT = "{extends: v26, name: Mine, cards: {spark: {element: fier}}}";
    private static final String UNSHOWN =
            "Mine: cards.spark.element: no face of the element die shows 'fier'; did you mean 'fire'?";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static JsonNode figures(String options, Object prototype) {
        return experiment("run --games 20" + options, prototype).at("/cells/0/metrics");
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
        assertThat(figures("", file(name, text.replace("\\n", "\n")))).isEqualTo(figures(" --set enemy.hp=40", "v26"));
    }

    @Test
    void aShareIsTheSameAsAPercentage() {
        assertThat(figures(" --set rules.gate.enemyHp=60% --set policy.blunder=10%", "v26"))
                .isEqualTo(figures(" --set rules.gate.enemyHp=0.6 --set policy.blunder=0.1", "v26"));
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
        JsonNode shown = experiment("show", file).get("prototype");
        assertThat(shown.get("name").textValue()).isEqualTo("007");
        assertThat(Dicelab.texts(shown.at("/dice/number"), "/card")).containsExactly("007", "no");
        assertThat(shown.get("cards").fieldNames()).toIterable().contains("no", "007", "7");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run --games 2",
                "ablate --games 2",
                "cards --games 2",
                "sweep --games 2 --set policy.fights=10 --vary=enemy.hp=1,2 --",
                "tune --games 2 --vary=enemy.hp=1,2 --maximize=winRate --",
                "check --games 2 --charter {\"clauses\":[{\"id\":a,\"check\":rule-budget,\"max\":9}]} --",
                "replay",
                "show"
            })
    void aCardOfAnElementThatNoDieShowsIsWarnedOfByEveryCommand(String command) {
        Dicelab result = run(command.replaceFirst("^\\w+", "$0 --format json"), MISSPELT);
        assertThat(result.err()).contains("warning: " + UNSHOWN);
        assertThat(Dicelab.texts(result.json().at("/experiments/0/warnings"), ""))
                .contains(UNSHOWN);
    }

    @Test
    void andInAStudyAGapAndPlay() throws IOException {
        String gap = "{clauses: [{id: a, check: gap, metric: turns, min: 0, against: {prototype: " + MISSPELT + "}}]}";
        assertThat(run("check v26 --games 2 --charter", gap).err()).contains(UNSHOWN);
        assertThat(run("study --games 2", file("f.yaml", "experiments: [{run: " + MISSPELT + "}]"))
                        .err())
                .contains(UNSHOWN);
        assertThat(run("play --save", folder.resolve("game.json"), MISSPELT).err())
                .contains(UNSHOWN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "wild|cards.spark.element: no face of the element die shows 'fire', so only wild matches it",
                "fire, fier|dice.element: 'fier' is taken for an element, but no card has it; did you mean 'fire'?",
                "fire, blnak|dice.element: 'blnak' is taken for an element, but no card has it; did you mean 'blank'?"
            })
    void soIsAWordOnTheElementDieThatIsProbablyASlip(String faces, String warning) {
        assertThat(run("show v26 --set", "dice.element=[water, air, earth, " + faces + "]")
                        .err())
                .contains(warning);
    }

    @Test
    void butNotAnElementThatIsThereToMiss() {
        assertThat(run("show v26 --set", "dice.element=[fire, water, air, earth, void, mire]")
                        .err())
                .isEmpty();
    }

    @Test
    void theBandOfACharterThatChangesOneClauseIsTheChangedOne() throws IOException {
        Path charter = file("f.yaml", "extends: combat\nclauses: {win-rate: {min: 40%}}");
        JsonNode band =
                run("run v26 --games 2 --format json --charter", charter).json().get("band");
        assertThat(band.get("min").asDouble()).isEqualTo(0.4);
        assertThat(band.get("max").asDouble()).isEqualTo(0.7);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dice.number=[1, 2, 3, '-', '-', _] | dice.number=[1, 2, 3, blank, blank, blank]",
                "dice.element=[fire, water, '-'] | dice.element=[fire, water, blank]",
                "cards.spark.effects=[{damage: 2*2}] | cards.spark.effects=[{damage: 4}]"
            })
    void whatMeansTheSamePlaysTheSame(String typed, String plain) {
        String run = "run v26 --games 300 --format json --set";
        assertThat(Dicelab.run(run, typed).json().findValue("metrics"))
                .isNotNull()
                .isEqualTo(Dicelab.run(run, plain).json().findValue("metrics"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run v26 --games", "roll d6 --times", "replay v26 --game", "run v26 --threads"})
    void aNumberThatMayHoldAThousandsMarkIsRefused(String command) {
        Dicelab result = Dicelab.run(command, "10.000");
        assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(result.err()).contains(command.substring(command.indexOf("--")), "10.000");
    }
}
