package dev.dicelab.reports.kinds;

import static dev.dicelab.reports.Reports.page;
import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class TuneLayoutTest {
    @Test
    void thePictureIsOfTheMetricThatWasTuned() {
        Document page = page("tune: v26, vary: {enemy.hp: [40, 60]}, target: {turns: 7..8}, games: 200");
        assertThat(page.select(".chart figcaption").eachText())
                .containsExactly("Turns before and after tuning, with the target in grey");
        assertThat(page.select(".answer").text()).contains("Reached: enemy.hp=40", "changes turns from");
    }
}
