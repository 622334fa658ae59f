package dev.dicelab.cli.invocation;

import static dev.dicelab.cli.Dicelab.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program that misbehaves is reported with the game at fault, gives no figure, and leaves no process behind. */
@Isolated("a sound program must answer within the two seconds that a hung one is given")
@Timeout(120)
@Tag("slow")
class BrokenProgramsTest {
    private static final String RUN = "run --games 20 --threads 1 --allow-command";
    private static final String IN_GAME_7 = "in game 7 of seed '1' (sent as ";

    private ProgramFolder folder;

    @BeforeEach
    void makeTheFolder(@TempDir Path temporary) {
        folder = new ProgramFolder(temporary);
    }

    @AfterEach
    void noProcessIsLeft() throws InterruptedException {
        assertThat(folder.noted("pids")).isNotEmpty();
        folder.assertNoProcessIsLeft();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dead|in the handshake|ended with exit code 1. Its standard error ends: cannot find module
            banner|in the handshake|not a JSON object, 'Welcome!'
            newer|in the handshake|speaks protocol 2, and this dicelab speaks 1
            no-settings|in the handshake|the names that it reads
            text|in game 7 |not a JSON object, 'rolling...'
            cut|in game 7 |not a JSON object
            twice|in game 7 |with a key twice
            long|in game 7 |a line of more than 1 MB
            missing|in game 7 |answered for game 8 instead
            extra|in game 8 |answered for game 7 instead
            outcome|in game 7 |must be win, loss, draw or timeout
            no-metric|in game 7 |lack 'roll'; they have more, role and six
            null|in game 7 |'roll' is not a number
            huge|in game 7 |'roll' is too large
            rate|in game 7 |'six' is 2, but a rate
            dice|in game 0 |a different answer for the same seed when asked again: roll was 0.
            memory|in game |a different answer for the same seed
            once|in game 0 |That is the first game with no answer
            """)
    void aBadAnswerIsReportedWithItsGame(String fault, String place, String problem) {
        assertRefused(Dicelab.run(RUN, folder.prototype(fault)), place, problem);
    }

    @Test
    void aLastLineThatIsMissingOrExtraIsFoundWithoutWaiting() {
        assertRefused(
                Dicelab.run(RUN.replace("20", "8"), folder.prototype("missing")),
                IN_GAME_7,
                "done before it had answered");
        assertRefused(Dicelab.run(RUN.replace("20", "8"), folder.prototype("extra")), IN_GAME_7, "a line too many");
    }

    @Test
    void aCrashIsTracedToItsGameAndItsOrphanIsEnded() {
        assumeTrue(
                Files.exists(Path.of("/usr/bin/setsid")), "an orphan of a crash is found only where there is setsid");
        assertRefused(
                Dicelab.run(RUN, folder.prototype("crash")),
                IN_GAME_7,
                "ended with exit code 3. Its standard error ends: out of cheese");
        assertThat(folder.noted("children")).isNotEmpty();
    }

    @Test
    void aHangIsTracedToItsGame() {
        assertRefused(
                Dicelab.run(RUN + " --command-timeout 2", folder.prototype("hang")), IN_GAME_7, "no answer for 2 s");
        assertThat(folder.noted("children")).isNotEmpty();
    }

    @Test
    void aProgramThatDoesNotReadCannotBlockTheLab() {
        String moreThanAPipeHolds = "settings.extra=" + "x".repeat(200_000);
        assertRefused(
                Dicelab.run(
                        RUN.replace("20", "1") + " --command-timeout 2",
                        folder.prototype("deaf"),
                        "--set",
                        moreThanAPipeHolds),
                "in game 0 ",
                "no answer for 2 s");
    }

    @Test
    void aProgramThatIsNoisyOrWillNotExitStillGivesItsFigures() {
        for (String fault : new String[] {"noisy", "clingy"}) {
            Dicelab result = Dicelab.run(RUN, folder.prototype(fault));
            assertThat(result.exit()).as(result.err()).isZero();
            assertThat(result.err()).doesNotContain("chatter");
        }
        assertThat(folder.noted("children")).isNotEmpty();
    }

    @Test
    void tuneDoesNotTakeACrashForAnInvalidPoint() {
        assertRefused(
                Dicelab.run(
                        "tune --games 200 --vary settings.target=5..7 --target winRate=0.01 --threads 1 --allow-command",
                        folder.prototype("crash-high")),
                "die with settings.target=7: " + IN_GAME_7);
    }

    @Test
    void luckThatIsDrawnAtTheStartIsCaughtByASecondProgram() {
        Path salted = folder.prototype("salt");
        Dicelab conform = Dicelab.run("conform --allow-command --format csv", salted);
        assertThat(conform.exit()).isEqualTo(ExitCode.ANSWER_IS_NO);
        assertThat(conform.out()).contains("answers,pass", "repeats,fail", "in game 0 ");
        assertRefused(Dicelab.run("run --threads 2 --allow-command", salted), "first games were asked again");
    }

    @Test
    void aSettingThatIsKeptFromAnotherVariantIsCaught() {
        Path plain = folder.prototype("sticky");
        assertRefused(
                Dicelab.run(RUN, plain, folder.write("foe.yaml", "{extends: die.yaml, settings: {foe: {hp: 2}}}")),
                "error: foe: in game ",
                "first games were asked again after these: won was 1 and then 0");
    }

    @Test
    void whenDicelabIsToldToStopItsProgramsAndTheirChildrenEnd() throws IOException, InterruptedException {
        Process dicelab = Dicelab.process(
                        List.of(), "run", folder.prototype("hang").toString(), "--allow-command")
                .redirectErrorStream(true)
                .redirectOutput(folder.path().resolve("said").toFile())
                .start();
        try {
            while (folder.noted("children").isEmpty() && dicelab.isAlive()) {
                Thread.sleep(20);
            }
            assertThat(folder.noted("children")).isNotEmpty();
        } finally {
            dicelab.destroy();
        }
        assertThat(dicelab.waitFor()).isNotZero();
        assertThat(folder.noted("said")).noneMatch(line -> line.contains("exit code"));
    }
}
