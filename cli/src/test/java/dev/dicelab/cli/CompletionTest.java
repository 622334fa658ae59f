package dev.dicelab.cli;

import static dev.dicelab.testing.Expected.assertSays;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    private static final String BASH = Dicelab.run("completion bash").out();

    /** Calls the function that the script registers, as Bash does at a Tab after the last word. */
    private static final String TAB = """
            source ./script
            COMP_WORDS=(dicelab "$@") COMP_CWORD=$# COMP_LINE="dicelab $*"
            registered=$(complete -p dicelab) && registered=${registered#*-F }
            "${registered%% *}" dicelab "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
            echo "${COMPREPLY[*]}"
            """;

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({
        "sw, sweep",
        "run v26-d, v26-doubles",
        "run v26 --out report --prec, --precision",
        "run v26 --wa, --watch",
        "run v26 --policy nov, novice",
        "check v26 --charter c, combat-original combat charter.yaml",
        "run v26 --format c, csv",
        "study e, etch",
        "schema c, charter"
    })
    void bashOffersCommandsOptionsBuiltInsAndFiles(String typed, String offered, @TempDir Path folder)
            throws IOException {
        Files.writeString(folder.resolve("script"), BASH);
        Files.createFile(folder.resolve("charter.yaml"));
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", TAB, "bash");
        bash.command().addAll(List.of(typed.split(" ", -1)));
        Process tab = bash.directory(folder.toFile()).redirectErrorStream(true).start();
        assertThat(new String(tab.getInputStream().readAllBytes(), UTF_8)).isEqualTo(offered + "\n");
    }

    @Test
    void theScriptForZshChangesNothingForOtherCommands() {
        assertThat(Dicelab.run("completion zsh").out())
                .contains("compdef _dicelab dicelab")
                .doesNotContain("setopt", "alias ");
    }

    @Test
    void anotherShellIsRefusedWithThoseThatThereAre() {
        Dicelab result = Dicelab.run("completion powershell");
        assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertSays(result.err(), "expected bash or zsh");
    }
}
