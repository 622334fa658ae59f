package dev.dicelab.lab.experiment.opinion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.results.Finding;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingCallTest {
    @ParameterizedTest
    @CsvSource({
        "EASIER, EASIER, EASIER", "UNCLEAR, EASIER, EASIER", "HARDER, EASIER, DEPENDS_ON_PLAYER",
        "EASIER, HARDER, DEPENDS_ON_PLAYER", "UNCLEAR, HARDER, HARDER", "HARDER, HARDER, HARDER",
        "EASIER, UNCLEAR, DEPENDS_ON_PLAYER", "UNCLEAR, UNCLEAR, UNCLEAR", "HARDER, UNCLEAR, DEPENDS_ON_PLAYER"
    })
    void theExpertDecidesUnlessTheScriptSaysOtherwise(Finding.Call script, Finding.Call expert, Finding.Call verdict) {
        assertThat(Finding.Call.of(script, expert)).isEqualTo(verdict);
    }
}
