package dev.dicelab.bench.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A baseline that played an easier game would mean nothing. Each margin is about four standard errors of the gap. */
class BaselineTest {
    private static final int GAMES = 1_000_000;

    /** The figures come from two other programs, at a million games. */
    @Test
    void theFlatFightIsTheSampleFightUnderTheReferencePolicy() {
        FlatFight fights = new FlatFight(1);
        fights.play(GAMES);
        assertThat((double) fights.wins / GAMES).isCloseTo(0.5728, within(0.0028));
        assertThat((double) fights.turns / GAMES).isCloseTo(9.875, within(0.011));
        assertThat((double) fights.damage / (double) fights.turns).isCloseTo(5.714, within(0.011));
        assertThat((double) fights.actions / GAMES).isCloseTo(40.79, within(0.04));
    }

    /** The figures are exact. */
    @Test
    void theFlatMatchIsBankingAt300Against500() {
        FlatMatch matches = new FlatMatch(1);
        matches.play(GAMES);
        assertThat((double) matches.wins / GAMES).isCloseTo(0.535979, within(0.002));
        assertThat((double) matches.turns / GAMES).isCloseTo(7.729, within(0.015));
    }

    @ParameterizedTest
    @ValueSource(strings = {"FlatFight", "FlatMatch"})
    void aBaselineUsesNoCodeOfTheProduct(String name) throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/java/dev/dicelab/bench/baseline", name + ".java")))
                .filteredOn(line -> line.contains("dicelab"))
                .containsExactly("package dev.dicelab.bench.baseline;");
    }
}
