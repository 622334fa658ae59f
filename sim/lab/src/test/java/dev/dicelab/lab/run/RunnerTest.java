package dev.dicelab.lab.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.Toy;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.run.Run;
import dev.dicelab.lab.experiment.sweep.Sweep;
import dev.dicelab.lab.experiment.vary.Vary;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.study.Study;
import dev.dicelab.testing.Studies;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class RunnerTest {
    private final CellFactory factory = Toy.factory();

    @Test
    void theSameFailureIsReportedOnAnyNumberOfThreads() {
        Set<String> messages = new HashSet<>();
        for (int threads : new int[] {1, 2, 7}) {
            Study study = Study.of(new Run(factory, Toy.request(1, Toy.games(1_000_000), "fail: 0.0005"), false));
            assertThatThrownBy(() -> Studies.play(study, threads))
                    .isInstanceOf(InputException.class)
                    .satisfies(e -> messages.add(e.getMessage()));
        }
        assertThat(messages)
                .singleElement()
                .asString()
                .matches("toy: the toy broke \\(policy 's1', seed '1', game \\d+\\)");
    }

    @Test
    void anIllegalChoiceNamesThePolicySeedAndGame() {
        Request request = new Request(
                "", List.of(Toy.prototype("p: 1")), List.of(Toy.policy(-1)), null, List.of(), "x", Toy.games(5));
        assertThatThrownBy(() -> Studies.play(Study.of(new Run(factory, request, false)), 1))
                .hasMessageContaining("not legal")
                .hasMessageEndingWith("(policy 's-1', seed 'x', game 0)");
    }

    @Test
    void aRunThatStopsAtAPrecisionEqualsOneOfThatManyGames() {
        Function<Effort, Results> play = effort ->
                Studies.play(Study.of(new Run(factory, Toy.request(1, effort, "p: 0.1", "p: 0.5"), false)), 2);
        Results stopped = play.apply(Effort.of(OptionalLong.empty(), OptionalDouble.of(0.005)));
        long games = stopped.experiments().get(0).cells().get(0).games();
        // A 50% rate needs (1.96 × 0.5 / 0.005)² games, and a look comes after every further fifth.
        assertThat(games).isBetween(38_400L, 46_200L);
        assertThat(Json.text(stopped.envelope()))
                .isEqualTo(Json.text(play.apply(Toy.games(games)).envelope()));
    }

    @Test
    void aCapOnGamesThatCutsPrecisionShortIsWarnedOf() {
        ExperimentResult result = Studies.play(
                        Study.of(new Run(
                                factory, Toy.request(1, new Effort(777, OptionalDouble.of(0.005)), "p: 0.5"), false)),
                        1)
                .experiments()
                .get(0);
        assertThat(result.cells().get(0).games()).isEqualTo(777);
        assertThat(result.warnings()).singleElement().asString().contains("not reached within the cap of 777");
    }

    @Test
    void cellsInLaterBlocksAreStillPairedWithTheFirst() {
        Sweep sweep = new Sweep(
                factory, Toy.request(1, Toy.games(2500), "p: 0.5"), List.of(Vary.parse("v", "salt=1..40")), null);
        ExperimentResult result = Studies.play(Study.of(sweep), 3).experiments().get(0);
        assertThat(result.cells()).allMatch(cell -> cell.games() == 2500);
        assertThat(result.comparisons())
                .hasSize(39)
                .allMatch(Comparison::identical)
                // The width of an interval shows how many games were paired.
                .extracting(comparison -> comparison.winRate().estimate())
                .containsOnly(result.comparisons().get(0).winRate().estimate());
    }
}
