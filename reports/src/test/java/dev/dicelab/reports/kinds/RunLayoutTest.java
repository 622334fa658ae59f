package dev.dicelab.reports.kinds;

import static dev.dicelab.reports.Reports.againstTheBand;
import static dev.dicelab.reports.Reports.answers;
import static dev.dicelab.reports.Reports.column;
import static dev.dicelab.reports.Reports.page;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.results.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunLayoutTest {
    private static final String THREE =
            "run: [v26, {extends: v26, name: Wall, enemy: {hp: 999}}, {extends: v26, name: Straw, enemy: {hp: 1}}]";

    @TempDir
    Path folder;

    @Test
    void variantsAreRankedAndTheEndsNamedWithTheirFigures() {
        Results results = play(THREE + ", games: 2000, policy: competent");
        assertThat(answers(results))
                .startsWith(
                        "For the script 'competent', Straw is the easiest, with a win rate of 100%, and Wall the hardest, with 0%; V26 Etch has");
        assertThat(column(page(results), "Variant")).containsExactly("Straw", "V26 Etch", "Wall");
        assertThat(column(page(results), "Verdict")).containsExactly("easier", "", "harder");
    }

    /** Turning a ring changes every game and no chance. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void luckCrownsNoVariant(int seed) {
        String turned = Stream.of("2, blank, 3, blank, 1, blank", "3, blank, 1, blank, 2, blank")
                .map(faces -> "{extends: v26, name: From " + faces.charAt(0) + ", dice: {number: [" + faces + "]}}")
                .collect(Collectors.joining(", "));
        assertThat(answers("run: [v26, " + turned + "], games: 300, policy: competent, seed: " + seed))
                .contains("no clear difference in the win rate");
    }

    @Test
    void withACharterTheAnswerSaysWhichAreInBand() {
        assertThat(answers(againstTheBand(THREE + ", games: 1000, policy: competent")))
                .endsWith("only V26 Etch is in band (50% to 70%).");
    }

    @Test
    void aMarginComesWithItsWinRate() {
        assertThat(answers("run: v26, policy: [competent, random, novice], set: {maxTurns: 3}, games: 300"))
                .startsWith("Among these players, where the win rate is 0%, ");
    }

    @Test
    void eachPlayerHasASentenceAndATab() {
        Results results = play("run: [v26, v27], policy: [competent, foresight], games: 1000");
        assertThat(answers(results))
                .containsSubsequence(
                        "For the script 'competent', there is no clear difference",
                        "For the script 'foresight', V27 Etch + Known Face is the easiest");
        assertThat(page(results).select(".tab > h3").eachText())
                .containsExactly("The script 'competent'", "The script 'foresight'");
    }

    @Test
    void twoVersionsOfOneNameAreToldApartByAsMuchOfTheirPathsAsItTakes() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : List.of("witch.yaml", "witch-2.yaml", "old/boss.yaml", "new/boss.yaml")) {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            files.add(Files.writeString(file, "extends: v26\nname: " + (name.contains("boss") ? "Boss" : "Bog Witch")));
        }
        for (String keys : List.of(
                "run: " + files + ", policy: competent, games: 5",
                "check: " + files + ", charter: {name: c, game: combat, clauses: [{id: a, check: plays-cleanly}]}")) {
            assertThat(page(keys).select("td").eachText())
                    .contains(
                            "Bog Witch (witch.yaml)",
                            "Bog Witch (witch-2.yaml)",
                            "Boss (old/boss.yaml)",
                            "Boss (new/boss.yaml)");
        }
    }

    /** Over 10,000 games V28 wins 1.05 points fewer than V26, whose interval alone would call that clear. */
    @Test
    void unclearBesideAnIntervalThatLeavesOutZeroSaysWhy() {
        Document page = page("run: [v26, v27, v28], policy: [competent, foresight]");
        int row = column(page, "Verdict").indexOf("unclear*");
        assertThat(column(page, "Change, points").get(row)).matches("-\\S+ \\(-\\S+ to -\\S+\\)");
        assertThat(page.select(".table .note").first().text())
                .contains("among so many comparisons, one can do that by luck");
    }

    @Test
    void aStudyOpensWithEachQuestionsAnswerAndOnePicture() {
        Document page = page(play(study(
                "{experiments: [{name: Builds, " + THREE + "}, {name: Rules, ablate: v26}]}",
                "games: 300, policy: competent")));
        assertThat(page.select("#part0 h3").eachText()).containsExactly("Builds", "Rules");
        assertThat(page.select("#part0 .answer")).hasSize(2);
        assertThat(page.select("#part0 .chart")).hasSize(1);
        assertThat(page.select("#part0 .note").text()).startsWith("300 games a variant. Brackets hold 95% intervals");
        assertThat(page.text()).doesNotContain("original");
    }
}
