package dev.dicelab.reports.kinds;

import static dev.dicelab.reports.Reports.answers;
import static dev.dicelab.reports.Reports.column;
import static dev.dicelab.reports.Reports.page;
import static dev.dicelab.testing.Studies.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.results.Results;
import org.junit.jupiter.api.Test;

class AblateLayoutTest {
    /** The fight is all but lost without etching or nudging, and a gate at 0 HP never opens. */
    @Test
    void rulesAreRankedFromTheOneThatMattersMost() {
        Results results = play("ablate: v26, set: {rules.gate.enemyHp: 0}, policy: competent, games: 3000");
        assertThat(column(page(results), "Variant"))
                .containsExactly("V26 Etch", "no etch", "no nudge", "no scrape", "no gate");
        assertThat(answers(results))
                .containsSubsequence(
                        "in V26 Etch, but", "% without etch", "% without scrape", "gate makes no clear difference");
    }
}
