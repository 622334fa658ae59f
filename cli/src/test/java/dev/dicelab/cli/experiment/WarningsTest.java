package dev.dicelab.cli.experiment;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A warning about a prototype reaches standard error, whichever command reads it. */
class WarningsTest {
    private static final String MISSPELT = "{extends: v26, name: Mine, cards: {spark: {element: fier}}}";

    private static final String UNSHOWN =
            "Mine: cards.spark.element: no face of the element die shows 'fier'; did you mean 'fire'?";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run --games 2",
                "ablate --games 2 " + SCRIPT_ONLY,
                "cards --games 2 " + SCRIPT_ONLY,
                "sweep --games 2 --set policy.fights=10 --vary=enemy.hp=1,2 --",
                "tune --games 2 --vary=enemy.hp=1,2 --maximize=winRate --",
                "check --games 2 --charter {\"clauses\":[{\"id\":a,\"check\":rule-budget,\"max\":9}]} --",
                "replay",
                "show"
            })
    void aCardOfAnElementThatNoDieShowsIsWarnedOfByEveryCommand(String command) {
        Dicelab result = run(command.replaceFirst("^\\w+", "$0 --format json"), MISSPELT);
        assertThat(result.err()).contains("warning: " + UNSHOWN);
        assertThat(texts(result.json().at("/experiments/0/warnings"), "")).contains(UNSHOWN);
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
}
