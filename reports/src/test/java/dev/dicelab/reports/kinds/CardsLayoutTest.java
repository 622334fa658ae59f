package dev.dicelab.reports.kinds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dicelab.reports.StoredReport;
import dev.dicelab.testing.Studies;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;

class CardsLayoutTest {
    @Test
    void aCardWhoseCellIsNotThereIsRefusedAndNotShownAsUnchecked() {
        JsonNode results = Studies.json(Studies.play("cards: v01, policy: competent, games: 5"));
        ((ObjectNode) results.at("/experiments/0/cards/0/worth/0")).put("cell", "none such");
        assertThat(Studies.refusal(() -> StoredReport.from(
                        new ByteArrayInputStream(results.toString().getBytes(UTF_8)), "r.json")))
                .startsWith("r.json: the parts of these results do not fit together");
    }
}
