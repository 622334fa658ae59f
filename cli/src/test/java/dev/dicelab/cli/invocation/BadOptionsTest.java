package dev.dicelab.cli.invocation;

import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.testing.Expected.assertOneFault;
import static dev.dicelab.testing.Expected.phrase;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a command asks for ten billion games, a test that ends at all was refused before they were played. */
@Timeout(120)
class BadOptionsTest {
    private static final String ENDLESS = " --games 10000000000";

    private static void assertRefused(Dicelab result, String message) {
        assertThat(result.err()).startsWith("error: ");
        assertOneFault(result.err());
        Dicelab.assertRefused(result, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            run v62|no built-in prototype 'v62'
            run etch|'etch' is a built-in study, not a prototype
            run no/such.yaml|there is no file no/such.yaml
            run ./src|is a folder
            run v26 --policy bank|--policy: there is no built-in policy 'bank' for combat
            run v26 --opponent random|has one seat
            run v26 --set opponent.x=1|has one seat
            run v26 --set enemy.hp|expected PATH=VALUE
            run v26 --set enemy..hp=3|is not a path
            run v26 --set enemy.hp=|enemy.hp: the value is empty
            run v26 --set enemy.hq=5|the nearest paths that are set: enemy.hp,
            run v26 --set cards.sprak.cost=5|the nearest paths that are set: cards.spark.cost,
            run v26 --set cards.spark.effects.1.damage=5|this list has 1 items, counted from 0
            run v26 --set rules.reroll.cost=off|rules.reroll: this is not set
            run v26 --set policy.etchUntl=3|did you mean 'etchUntil'?
            run match --set targetScore=100001|from 1 to 100000
            run v26 --threads 0|--threads: expected a whole number from 1
            run v26 --format xml|--format: 'xml' is not known here; expected table, json or csv
            run v26 --precision 2|--precision: expected a half-width
            run v26 --polcy random|did you mean '--policy'?
            run v26 --per-game|give --out DIR too
            run v26 --out pom.xml|--out pom.xml: cannot write here
            ablate match|no rule that can be switched off
            cards match|has no cards
            tournament v26 --policy random competent|has one seat
            tournament match --policy random|takes 2 to 40 policies
            sweep v26 --vary enemy.hp=1..200 hero.hp=1..200|the grid would have 40,000 cells, and the limit is 10,000
            sweep v26 --vary enemy.hp=1..99999999999|more than the limit of 10,000 values
            sweep v26 --vary slots=3,2|there is no slot 3; the slots are 1 to 2 (with slots=2)
            sweep v26 --vary enemy.hp=1..9:0|step cannot be 0
            sweep v26 --vary enemy.hp=1,2 --vary enemy.hp=3|varied twice
            sweep v26 --vary rules.nudge.cots=1,2|the nearest paths that are set: rules.nudge.cost,
            sweep v26 --vary enemy.hp=1,2 --pool hero.hp|--pool: 'hero.hp' is not known here
            tune v26 --vary enmy.hp=40..90 --target winRate=0.6|the nearest paths that are set: enemy.hp,
            tune v26 --vary enemy.hp=40..90 --target winRate=60|expected a share from 0 to 1
            tune v26 --vary enemy.hp=40..90 --target winRat=0.6|did you mean 'winRate'?
            tune v26 --vary enemy.hp=40..90|tune needs a target
            """)
    void aBadOptionIsRefusedWithItsCause(String command, String message) {
        assertRefused(run(command + ENDLESS), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "1.5", "many", "99999999999"})
    void gamesMustBeACount(String games) {
        assertRefused(run("run v26 --games", games), "--games: expected a whole number");
    }

    @Test
    void eachFaultOfAFileHasALineThatIsMarkedAsAnError(@TempDir Path folder) throws IOException {
        Dicelab result =
                run("run" + ENDLESS, Files.writeString(folder.resolve("f.yaml"), "game: pig\nstake: x\ntarget: 5"));

        Dicelab.assertRefused(result, "f.yaml:2: stake", "f.yaml:3: target");
        assertThat(result.err().lines()).hasSize(2).allMatch(line -> line.startsWith("error: "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run v26 --games", "roll d6 --times", "replay v26 --game", "run v26 --threads"})
    void aNumberThatMayHoldAThousandsMarkIsRefused(String command) {
        Dicelab result = Dicelab.run(command, "10.000");
        assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(result.err()).contains(command.substring(command.indexOf("--")), "10.000");
    }

    @ParameterizedTest
    @CsvSource({
        "--precision 1%, --precision: a check plays until each clause is decided",
        "--policy random --policy novice, takes one policy",
        "--set policy.reserv=1, did you mean 'reserve'?"
    })
    void optionsThatMeanNothingToACheckAreRefused(String options, String message) {
        Dicelab result = Dicelab.run("check v26 --charter combat " + options);
        assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(result.err()).containsPattern(phrase(message));
    }

    @Test
    void aMasterThatSparkCouldNotUseIsRefusedBeforeItIsStarted() {
        Dicelab result = Dicelab.run("run v26 --spark yarn");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("expected a master", "spark-submit");
    }

    @Test
    void aGameThatAProgramPlaysIsRefusedForSpark() {
        Dicelab result = Dicelab.run("run ../examples/node-game/siege.yaml --allow-command --spark local");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("cannot be sent to Spark");
    }
}
