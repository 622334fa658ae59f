package dev.dicelab.policies.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.policies.RandomType;
import dev.dicelab.policies.Solitaire;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    /** A position with the actions "take 3, 8, 5, 8", none of "drop", and "wait", which is the default. */
    private static final class Counter implements Solitaire, View {
        private static final List<Variable> VARIABLES = List.of(
                new Variable("size", "", List.of("take"), (view, action) -> Math.floorDiv(Actions.detail(action), 10)),
                new Variable("zero", "", List.of(), (view, action) -> 0));

        @Override
        public int legal(int verb, int[] actions, int from) {
            int[] details = verb == 0 ? new int[] {30, 81, 52, 83} : verb == 1 ? new int[0] : new int[1];
            IntStream.range(0, details.length).forEach(i -> actions[from + i] = Actions.of(verb, details[i]));
            return from + details.length;
        }

        @Override
        public int mover() {
            return 0;
        }

        @Override
        public int defaultAction() {
            return Actions.of(2, 0);
        }

        @Override
        public String describe(int action) {
            return verbs().get(Actions.verb(action)) + " " + Actions.detail(action);
        }

        @Override
        public void imagine(GameState into, long seed) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<String> verbs() {
            return List.of("take", "drop", "wait");
        }

        @Override
        public List<Variable> variables() {
            return VARIABLES;
        }

        @Override
        public int maxActions() {
            return 5;
        }

        @Override
        public GameState newState() {
            throw new UnsupportedOperationException();
        }
    }

    private final Counter counter = new Counter();

    private Policy script(String file) {
        return new ScriptType().prepare(Setting.root(YamlReader.file(file, "p.yaml")), counter);
    }

    private String choice(Policy policy) {
        return counter.describe(policy.newPlayer().choose(counter, null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{do: take}|take 30",
                "{do: take, if: size > 3}|take 81",
                "{do: take, best: size}|take 81",
                "{do: take, best: -size - 9, if: size != 3}|take 52",
                "{do: drop}, {do: take, if: size > 8}, {do: take, if: size == 5}, {do: take}|take 52",
                "{do: take, if: size > 3 and zero}|wait 0",
                "{do: take, if: size > 3 or zero}|take 81",
                "{do: take, if: size > 99 and 1 / zero}|wait 0",
                "{do: drop}|wait 0"
            })
    void theFirstRuleWithAPassingActionDecides(String rules, String chosen) {
        assertThat(choice(script("rules: [" + rules + "]"))).isEqualTo(chosen);
    }

    @Test
    void scriptsThatShareCodeKeepTheirOwnParameters() {
        Policy three = script("{params: {n: 3}, rules: [{do: take, if: size == n}]}");
        Policy five = script("{params: {n: 5}, rules: [{do: take, if: size == n}]}");
        assertThat(List.of(choice(three), choice(five))).containsExactly("take 30", "take 52");
    }

    @Test
    void divisionByZeroNamesItsRule() {
        assertThatThrownBy(() -> choice(script("rules:\n- do: drop\n- do: take\n  best: size / zero")))
                .isInstanceOf(PlayException.class)
                .hasMessage("p.yaml:3: rules.1: division by zero");
    }

    @Test
    void aParameterCannotHideAVariable() {
        assertThatThrownBy(() -> script("{params: {size: 1}, rules: []}"))
                .hasMessageContaining("params.size: the game has a variable");
    }

    @Test
    void aVariableOfAnotherVerbIsWarnedOf() {
        assertThat(script("rules: [{do: wait, if: size > 0}]").warnings())
                .singleElement()
                .asString()
                .contains("'size' says nothing about a 'wait'");
        assertThat(script("rules: [{do: take, if: size > zero}]").warnings()).isEmpty();
    }

    @Test
    void randomPicksEvenlyAmongActionsAndNotAmongVerbs() {
        Player player = new RandomType()
                .prepare(Setting.root(YamlReader.file("policy: random", "p.yaml")), counter)
                .newPlayer();
        RandomStream luck = new RandomStream("test");
        Map<Integer, Long> counts = IntStream.range(0, 10_000)
                .mapToObj(i -> player.choose(counter, luck))
                .collect(Collectors.groupingBy(action -> action, Collectors.counting()));
        assertThat(counts.values())
                .hasSize(5)
                .allSatisfy(count -> assertThat(count).isBetween(1840L, 2160L));
    }
}
