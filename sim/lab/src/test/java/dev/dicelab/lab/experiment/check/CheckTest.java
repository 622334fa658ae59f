package dev.dicelab.lab.experiment.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.lab.Toy;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.study.Study;
import dev.dicelab.testing.Studies;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The toy's true figures are plain from its settings, so every verdict here is known to be right or wrong. */
class CheckTest {
    private static final String WIN_BAND = "{id: w, check: band, metric: winRate, min: 0.5, max: 0.7}";

    private final CellFactory factory = Toy.factory();

    private ExperimentResult check(Object seed, String charter, String... prototypes) {
        SharedOptions options = new SharedOptions(
                List.of(Toy.policy(1)), null, List.of(), seed.toString(), OptionalLong.empty(), OptionalDouble.empty());
        Check check = Check.of(
                factory,
                "",
                Stream.of(prototypes).map(Toy::prototype).toList(),
                Reference.typed("test", "{" + charter + "}"),
                options);
        return Studies.play(Study.of(check), 2).experiments().get(0);
    }

    private List<Ruling> rulings(Object seed, String charter, String... prototypes) {
        return ((CheckResult) check(seed, charter, prototypes).kindResult()).rulings();
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"0.52, PASS", "0.48, FAIL"})
    void twoPointsFromAnEdgeIsNeverCalledWrongAndNearlyAlwaysDecided(String rate, Ruling.Call truth) {
        List<Ruling.Call> calls = IntStream.rangeClosed(1, 200)
                .mapToObj(seed -> rulings(seed, "clauses: [" + WIN_BAND + "]", "p: " + rate)
                        .get(0)
                        .call())
                .toList();
        assertThat(calls).isSubsetOf(truth, Ruling.Call.UNDECIDED);
        assertThat(Collections.frequency(calls, truth)).isGreaterThanOrEqualTo(198);
    }

    /** Each true value is on the edge of its band, the worst case. Without the split, nearly every check would err. */
    @Tag("slow")
    @Test
    void theErrorRateHoldsOverAllPrototypesClausesAndLooks() {
        String charter = "errorRate: 20%, games: 4000, clauses: [{id: w, check: band, metric: winRate, min: 0.5},"
                + " {id: t, check: band, metric: turns, max: 3.5}, {id: d, check: band, metric: damagePerTurn, min: 2.5}]";
        String[] prototypes = IntStream.range(0, 4)
                .mapToObj(salt -> "p: 0.5, own: 1, salt: " + salt)
                .toArray(String[]::new);
        long erring = IntStream.range(0, 100)
                .filter(seed -> rulings(seed, charter, prototypes).stream()
                        .anyMatch(ruling -> ruling.call() != Ruling.Call.UNDECIDED))
                .count();
        assertThat(erring).isBetween(1L, 20L);
    }

    @Test
    void aClearCaseStopsAtTheFirstLookAndOneOnTheEdgeSpendsTheBudget() {
        List<Ruling> rulings = rulings(1, "games: 5000, clauses: [" + WIN_BAND + "]", "p: 0.1", "p: 0.5");
        assertThat(rulings)
                .extracting(
                        Ruling::call,
                        ruling -> ruling.evidence().figures().get(0).games())
                .containsExactly(tuple(Ruling.Call.FAIL, 1000L), tuple(Ruling.Call.UNDECIDED, 5000L));
    }

    @ParameterizedTest
    @CsvSource({"winRate, 0.08, PASS", "winRate, 0.12, FAIL", "turns, 0.9, PASS", "turns, 1.1, FAIL"})
    void aGapIsTheFirstLessTheOther(String metric, String min, Ruling.Call truth) {
        String clause = "{id: g, check: gap, metric: " + metric + ", min: " + min
                + ", against: {set: {a: 0, extra: 0, salt: b}}}";
        assertThat(rulings(1, "clauses: [" + clause + "]", "p: 0.4, a: 10, own: 0.5, extra: 2")
                        .get(0)
                        .call())
                .isEqualTo(truth);
    }

    /** Strengths 3 and 1 win 1/2 and 1/4 against strength 3. Each playing itself, both would win 1/2. */
    @Test
    void bothSidesOfAGapMeetTheSameOpponent() {
        String clause =
                "{id: g, check: gap, metric: winRate, min: 0.22, max: 0.28, policy: {policy: fixed, params: {strength: 3}},"
                        + " against: {policy: {policy: fixed, params: {strength: 1}}}}";
        assertThat(rulings(1, "clauses: [" + clause + "]", "seats: 2").get(0).call())
                .isEqualTo(Ruling.Call.PASS);
    }

    /** One game in 2,000 is 99 turns longer, a gap of 0.0495. The first 1,000 games often have none of them. */
    @Test
    void aGapThatRareGamesMakeUpDoesNotPassAsSmall() {
        String charter =
                "games: 16000, clauses: [{id: g, check: gap, metric: turns, max: 0.03, against: {set: {extra: 0}}}]";
        assertThat(IntStream.range(0, 40)
                        .mapToObj(seed -> rulings(seed, charter, "own: 0.0005, extra: 99")
                                .get(0)
                                .call()))
                .doesNotContain(Ruling.Call.PASS);
    }

    @Test
    void aHandfulOfGamesDecidesNoMean() {
        assertThat(rulings(1, "games: 3, clauses: [{id: t, check: band, metric: turns, max: 1000}]", "p: 0")
                        .get(0)
                        .call())
                .isEqualTo(Ruling.Call.UNDECIDED);
    }

    @Test
    void clausesAboutOneCellShareItsGames() {
        assertThat(check(1, "clauses: [" + WIN_BAND + ", {id: t, check: band, metric: turns, max: 9}]", "p: 0.6")
                        .cells())
                .hasSize(1);
    }
}
