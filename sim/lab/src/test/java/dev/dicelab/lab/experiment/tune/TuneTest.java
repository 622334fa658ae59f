package dev.dicelab.lab.experiment.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.Toy;
import dev.dicelab.lab.experiment.vary.Vary;
import dev.dicelab.lab.study.Study;
import dev.dicelab.testing.Studies;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TuneTest {
    private static TuneResult tune(String prototype, String targets, String maximize, String... varied) {
        Tune.Aims aims = new Tune.Aims(
                Stream.of(targets.split(" ", -1))
                        .filter(target -> !target.isEmpty())
                        .map(target -> target.split("=", 2))
                        .map(sides -> Map.entry(Setting.option("t", sides[0]), Setting.option("t", sides[1])))
                        .toList(),
                maximize == null ? null : Setting.option("m", maximize),
                null);
        Tune tune = new Tune(
                Toy.factory(),
                Toy.request(1, Toy.games(20_000), prototype),
                Stream.of(varied).map(vary -> Vary.parse("v", vary)).toList(),
                aims);
        return (TuneResult) Studies.play(Study.of(tune), 2).experiments().get(0).kindResult();
    }

    private static double value(TuneResult tune, String path) {
        return Double.parseDouble(YamlWriter.inline(tune.set().get(path)));
    }

    @Test
    void itFindsAPlantedWholeNumber() {
        TuneResult tune = tune("p: 0.1, b: 0", "winRate=0.64", null, "b=0..900");
        assertThat(YamlWriter.inline(tune.set().get("b"))).isEqualTo("27");
        assertThat(tune.reached()).isTrue();
    }

    @Test
    void itFindsAPlantedFraction() {
        assertThat(value(tune("p: 0.1", "winRate=73%", null, "p=0..1"), "p")).isCloseTo(0.73, within(0.02));
    }

    @Test
    void aWholeSettingStaysWholeThoughItsRangeHasFractions() {
        assertThat(tune("p: 0.1, b: 0", "winRate=0.3", null, "b=0.5..20.0")).satisfies(tune -> {
            assertThat(value(tune, "b")).isEqualTo(10);
            assertThat(tune.invalid()).isZero();
        });
    }

    @Test
    void itMeetsSeveralTargetsWithTheSmallestChange() {
        // A step of b does twice what a step of a does, so a is best left alone.
        TuneResult tune = tune(
                "p: 0.2, a: 0, b: 0, own: 1, extra: 0",
                "winRate=0.6 turns=8..12",
                null,
                "a=0..50",
                "b=0..50",
                "extra=0..20");
        assertThat(Stream.of("a", "b", "extra").map(path -> value(tune, path))).containsExactly(0.0, 20.0, 5.0);
        assertThat(tune.reached()).isTrue();
    }

    @Test
    void itChangesNothingThatIsAlreadyOnTarget() {
        TuneResult tune = tune("p: 0.5, a: 10", "winRate=0.5..0.7", null, "a=0..30");
        assertThat(value(tune, "a")).isEqualTo(10);
        assertThat(tune.files()).isEmpty();
    }

    @Test
    void itSaysWhenATargetIsOutOfReach() {
        TuneResult tune = tune("p: 0.1", "winRate=0.6", null, "a=0..10");
        assertThat(tune.reached()).isFalse();
        assertThat(value(tune, "a")).isEqualTo(10);
    }

    @Test
    void itStepsAroundInvalidPoints() {
        TuneResult tune = tune("p: 0.1", "winRate=0.2", null, "b=-10..10");
        assertThat(value(tune, "b")).isEqualTo(5);
        assertThat(tune.invalid()).isEqualTo(10);
    }

    @Test
    void itMaximizesWithinTheTargets() {
        // Against strength 1, strength 4 wins 4 in 5 and strength 5 wins 5 in 6.
        assertThat(value(tune("seats: 2", "winRate=..0.82", "winRate", "policy.strength=1..40"), "policy.strength"))
                .isEqualTo(4);
    }

    @Test
    void theWinnerOfManyEqualsIsMeasuredAgainOnFreshSeeds() {
        // The best of 100 fair coins leads by 2.5 errors on the games that picked it.
        double sum = 0;
        for (int seed = 0; seed < 20; seed++) {
            Tune tune = new Tune(
                    Toy.factory(),
                    Toy.request(seed, Toy.games(100), "p: 0.5, own: 1"),
                    List.of(Vary.parse("v", "salt=1..100")),
                    new Tune.Aims(List.of(), Setting.option("m", "winRate"), null));
            sum += Studies.play(Study.of(tune), 1)
                    .experiments()
                    .get(0)
                    .cells()
                    .get(0)
                    .metric("winRate")
                    .estimate()
                    .value();
        }
        assertThat(sum / 20).isCloseTo(0.5, within(4 * 0.5 / Math.sqrt(20 * 400)));
    }

    @Test
    void theSearchFollowsAValleyThatNoSingleAxisReaches() {
        List<Integer> best = LatticeSearch.minimise(
                new int[] {200, 200},
                axis -> true,
                List.of(10, 10),
                1,
                point -> 5 * Math.abs(point.get(0) - point.get(1) - 20) + Math.abs(point.get(0) + point.get(1) - 260));
        assertThat(best).containsExactly(140, 120);
    }
}
