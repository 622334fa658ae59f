package dev.dicelab.reports.results;

import static dev.dicelab.testing.Studies.play;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CsvTablesTest {
    @Test
    void anotherSeedGivesOtherGames() {
        assertThat(CsvTables.printed(play("run: v26, games: 500, seed: two")))
                .isNotEqualTo(CsvTables.printed(play("run: v26, games: 500")));
    }

    @Test
    void csvPassesNoTerminalEscape() {
        String csv = CsvTables.printed(play("games: 5, run: " + "{extends: pig, name: \"\\e[2Jred\\x9b0m\"}"));
        assertThat(csv).contains("[2Jred").doesNotContain("\u001B", "\u009B");
    }
}
