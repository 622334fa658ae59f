package dev.dicelab.cli.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial: {@code sh} blocks are run, {@code diff} blocks applied, and {@code text} blocks looked for. */
@Tag("slow")
class TutorialTest {
    @Test
    void everyStepGivesWhatTheTutorialQuotes(@TempDir Path folder) throws IOException {
        Shell shell = new Shell(folder);
        String printed = "";
        List<String> commands = new ArrayList<>();
        for (MatchResult block : Pattern.compile("(?s)```(\\w*)\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/start/tutorial.md")))
                .results()
                .toList()) {
            List<String> lines = block.group(2).lines().toList();
            switch (block.group(1)) {
                case "sh" -> {
                    for (String line : lines) {
                        String[] words = line.split(" ", 3);
                        if (words[0].equals("cd")) {
                            shell = new Shell(shell.folder().resolve(words[1]));
                        } else {
                            commands.add(words[1]);
                            printed = run(shell, line);
                        }
                    }
                }
                case "diff" -> edit(shell.folder(), lines);
                default -> assertThat(printed.lines()).containsSubsequence(lines);
            }
        }
        assertThat(commands).containsSubsequence("init", "check", "sweep", "tune", "check");
        assertThat(folder.resolve("my-game/out/index.html")).content().contains("<svg");
    }

    private static String run(Shell shell, String line) {
        assertThat(line).startsWith("dicelab ");
        Dicelab result = shell.run(line.substring("dicelab ".length()));
        assertThat(result.exit()).as(line + result.err()).isEqualTo(line.endsWith("# exits with 1") ? 1 : 0);
        assertThat(result.err()).as(line).doesNotContain("warning");
        return result.out();
    }

    private static void edit(Path folder, List<String> diff) throws IOException {
        Path file = folder.resolve(diff.get(0).substring("--- ".length()));
        String old = diff.get(1).substring(1);
        assertThat(file).content().containsOnlyOnce(old);
        Files.writeString(file, Files.readString(file).replace(old, diff.get(2).substring(1)));
    }
}
