package dev.dicelab.core.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.YamlWriter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The vectors were made by running the engine itself; the file names its version. */
class OpenturnRngTest {
    static List<Setting> vectors() {
        return new Setting(
                        "",
                        JsonReader.read(TextFile.resource(OpenturnRngTest.class, "/openturn-vectors.json"), "vectors"))
                .get("vectors")
                .items();
    }

    private static String raw(Setting value) {
        return ((Node.Scalar) value.node()).text();
    }

    private static OpenturnRng.Snapshot snapshot(Setting map) {
        return new OpenturnRng.Snapshot(
                raw(map.get("seed")),
                map.get("state").count(0, Long.MAX_VALUE),
                map.get("draws").count(0, 99));
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void theFirstDrawsAreTheEngines(Setting vector) {
        OpenturnRng rng = OpenturnRng.create(raw(vector.get("seed")));
        assertThat(rng.snapshot()).isEqualTo(snapshot(vector.get("initial")));
        Setting next = vector.get("next");
        for (int i = 0; i < 8; i++) {
            assertThat(rng.next())
                    .isEqualTo(Double.parseDouble(raw(next.get("values").items().get(i))))
                    .isEqualTo(Double.parseDouble(raw(next.get("uint32").items().get(i))) / 0x1p32);
        }
        assertThat(rng.snapshot()).isEqualTo(snapshot(next.get("snapshot")));
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void everyOperationGivesTheEnginesResultAlsoAfterARestore(Setting vector) {
        OpenturnRng.Snapshot before =
                OpenturnRng.create(raw(vector.get("seed"))).snapshot();
        for (Setting step : vector.get("sequence").items()) {
            OpenturnRng rng = OpenturnRng.restore(before);
            List<Double> args = step.get("args").items().stream()
                    .map(arg -> Double.parseDouble(raw(arg)))
                    .toList();
            Object result = switch (step.get("op").text()) {
                case "d6x12" -> Stream.generate(rng::d6).limit(12).toList();
                case "dice" -> rng.dice(args.get(0).intValue(), args.get(1).intValue());
                case "advantage" -> rng.advantage();
                case "disadvantage" -> rng.disadvantage();
                case "bool" -> rng.bool(args.get(0));
                case "int" -> rng.nextInt(args.get(0).intValue());
                case "pickIndex" ->
                    rng.pick(IntStream.range(0, args.get(0).intValue()).boxed().toList());
                default -> throw new AssertionError(step.get("op").text());
            };
            assertThat(result).hasToString(YamlWriter.inline(step.get("result").node()));
            before = rng.snapshot();
            assertThat(before).isEqualTo(snapshot(step.get("snapshot")));
        }
    }

    @Test
    void eachDieIsItsDrawTimesItsSidesPlusOne() {
        // The first draws of the empty seed are 0.611, 0.494, 0.774, 0.412, 0.812, 0.057, 0.916 and 0.194.
        OpenturnRng rng = OpenturnRng.create("");
        assertThat(List.of(rng.d4(), rng.d6(), rng.d8(), rng.d10(), rng.d12(), rng.d20(), rng.d100()))
                .containsExactly(3, 3, 7, 5, 10, 2, 92);
        assertThat(rng.bool()).isTrue();
    }

    @Test
    void aForegoneResultUsesADrawAndABadArgumentDoesNot() {
        OpenturnRng rng = OpenturnRng.create("x");
        assertThat(List.of(rng.bool(0), rng.bool(1), rng.nextInt(1))).containsExactly(false, true, 0);
        for (Runnable bad : List.<Runnable>of(
                () -> rng.bool(1.5),
                () -> rng.bool(Double.NaN),
                () -> rng.nextInt(0),
                () -> rng.pick(List.of()),
                () -> rng.dice(2, 0),
                () -> rng.dice(-1, 6),
                () -> new OpenturnRng.Snapshot("x", 1L << 32, 0))) {
            assertThatIllegalArgumentException().isThrownBy(bad::run);
        }
        assertThat(rng.draws()).isEqualTo(3);
    }
}
