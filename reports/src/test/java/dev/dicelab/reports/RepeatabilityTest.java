package dev.dicelab.reports;

import static dev.dicelab.reports.Reports.text;
import static dev.dicelab.testing.Fixtures.EVERY_MECHANIC;
import static dev.dicelab.testing.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.Results;
import dev.dicelab.testing.Studies;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** It changes the locale of the process, so no other test runs beside it. */
@Isolated
class RepeatabilityTest {
    private static List<String> written(String study, int threads) {
        Results results = Studies.play(study(study, "policy: competent"), threads);
        return List.of(Json.text(results.envelope()), text(results, false));
    }

    private static List<String> writtenElsewhere(String study, int threads) {
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            return written(study, threads);
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run: [v26, v28, match], games: 4500",
                "run: v26, precision: 2%",
                "sweep: match, vary: {targetScore: 500..2500:100}, pool: targetScore, games: 1500",
                "tune: v26, vary: {enemy.hp: 40..80, hero.hp: 30..60}, target: {winRate: 0.5..0.9}, games: 100",
                "tournament: match, policy: [competent, bank, random], games: 2500"
            })
    void theBytesDoNotDependOnThreadsOrLocale(String keys) {
        String study = "{experiments: [{" + keys + "}]}";
        List<String> first = written(study, 1);

        assertThat(written(study, 2)).isEqualTo(first);
        assertThat(writtenElsewhere(study, 7)).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "experiments: [{run: [" + EVERY_MECHANIC + ", gauntlet, v26]}], games: 2100",
                "experiments: [{ablate: " + EVERY_MECHANIC + "}], games: 100",
                "experiments: [{cards: " + EVERY_MECHANIC + "}], games: 100",
                "experiments: [{sweep: " + EVERY_MECHANIC + ", vary: {run.offer: 1..3}, pool: run.offer}], games: 1100",
                "extends: compounding, games: 100"
            })
    void everyExperimentPlaysRunsAndGivesTheSameBytesAnywhere(String study) {
        assertThat(writtenElsewhere("{" + study + "}", 3)).isEqualTo(written("{" + study + "}", 1));
    }
}
