package dev.dicelab.reports.kinds;

import static dev.dicelab.reports.Reports.answers;
import static dev.dicelab.reports.Reports.column;
import static dev.dicelab.reports.Reports.page;
import static dev.dicelab.testing.Studies.play;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.StoredReport;
import dev.dicelab.testing.Studies;
import java.io.ByteArrayInputStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class CardsLayoutTest {
    @Test
    void cardsAreRankedWithTheStrongestAndWeakestNamedAndPlottedAgainstCost() {
        Results results = play("cards: v26, policy: competent, games: 2000, set: {"
                + "cards.doom: {element: fire, cost: 1, copies: 0, effects: [{damage: 99}]},"
                + " cards.curse: {element: fire, cost: 0, copies: 0, effects: [{damage: 1}, {damage: 30, to: self}]}}");
        Document page = page(results);
        assertThat(answers(results)).contains("the strongest card is doom", "the weakest is curse");
        assertThat(column(page, "One more")).startsWith("doom", "tremor").endsWith("curse");
        assertThat(column(page, "Cost")).startsWith("1", "4").endsWith("0");
        assertThat(page.select("svg[aria-label^=Worth against cost]").attr("data-spots"))
                .contains("doom, cost 1: +", "curse, cost 0: -");
        assertThat(page.select("th").eachText())
                .allSatisfy(heading ->
                        assertThat(String.join("", column(page, heading))).isNotEmpty());
    }

    @Test
    void aCardWhoseCellIsNotThereIsRefusedAndNotShownAsUnchecked() {
        JsonNode results = Studies.json(Studies.play("cards: v01, policy: competent, games: 5"));
        ((ArrayNode) results.at("/experiments/0/cards")).add(results.at("/experiments/0/cards/0"));
        assertThat(Studies.refusal(() -> StoredReport.from(
                        new ByteArrayInputStream(results.toString().getBytes(UTF_8)), "r.json")))
                .startsWith("r.json: the parts of these results do not fit together");
    }
}
