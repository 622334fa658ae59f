package dev.dicelab.reports.kinds;

import static dev.dicelab.reports.Reports.answers;
import static dev.dicelab.reports.Reports.column;
import static dev.dicelab.reports.Reports.page;
import static dev.dicelab.testing.Studies.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.results.Results;
import java.util.List;
import org.junit.jupiter.api.Test;

class AblateLayoutTest {
    /** Against 22 HP the hero wins with or without scraping, but takes more blows without it. */
    @Test
    void aRuleThatMovesOnlyTheMarginIsNotCalledIdle() {
        Results results = play("ablate: v26, set: {enemy.hp: 22}, policy: competent, games: 1000");
        List<String> variants = column(page(results), "Variant");
        assertThat(column(page(results), "Verdict").get(variants.indexOf("no scrape")))
                .isEqualTo("harder");
        assertThat(answers(results)).contains("scrape shows only in the margin").doesNotContain("no clear difference");
    }

    @Test
    void everyPlayerHasItsSayAndFewGamesAreNotTakenForNoEffect() {
        assertThat(answers("ablate: v26, policy: [competent, foresight, novice], games: 4"))
                .containsSubsequence(
                        "'competent', no rule makes a clear difference",
                        "more games might show one",
                        "'foresight', the same holds",
                        "'novice'");
    }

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
