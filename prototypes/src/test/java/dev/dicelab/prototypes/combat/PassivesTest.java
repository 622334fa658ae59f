package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassivesTest {
    private static Position with(String... changes) {
        return new Position(Stream.concat(Stream.of("counters.n={}", "rules.reroll={cost: 0}"), Stream.of(changes))
                .toArray(String[]::new));
    }

    /** Two turns: one that uses every verb and has a match, and one that only plays a card that does not match. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "on: fightStart|1",
                "on: turnStart|3",
                "on: turnEnd|2",
                "on: play|2",
                "on: play, perFight: 1|1",
                "on: etch, if: card.block == 5 and die == element|1",
                "on: etch, if: card.is.fire|0",
                "on: scrape|1",
                "on: roll|2",
                "on: nudge|2",
                "on: nudge, perTurn: 1|1",
                "on: reroll, if: die == number|1",
                "on: match, if: card.is.ember|1",
                "on: hit|2",
                "on: hit, if: amount == 6|1",
                "on: hurt, if: amount == 4|4",
                "on: hurt, perTurn: 1|2",
                "on: threshold, below: 0.84|1",
                "on: threshold, below: 68%|0"
            })
    void aPassiveFiresOnItsEvent(String keys, int fired) {
        Position table =
                with("hero.passives.p={" + keys + ", effects: [{n: 1}]}", Position.intent("[{damage: 4, times: 2}]"));
        table.take("play ember in slot 1", "etch mist on element 2", "scrape number 3")
                .roll(1, 1);
        table.take("nudge element forward", "nudge element back", "reroll number", "resolve")
                .fireEmber();
        // Ember dealt 6 and then 3; the hero went 50, 46, 42, 38, 34.
        assertThat(table.dealt()).isEqualTo(9);
        assertThat(table.read("hero.n")).isEqualTo(fired);
    }

    @Test
    void theHerosGoFirstThenItsCountersThenTheEnemysEachInFileOrder() {
        String digit = "{on: roll, effects: [{set: {n: hero.n * 10 + %d}, to: hero}]}";
        Position table = with(
                "enemy.passives={a: " + digit.formatted(4) + "}",
                "counters.n.passives={a: " + digit.formatted(3) + "}",
                "hero.passives={z: " + digit.formatted(1) + ", a: " + digit.formatted(2) + "}");
        assertThat(table.take("roll").read("hero.n")).isEqualTo(1234);
    }

    @Test
    void whatAnEffectSetsOffIsFinishedBeforeTheNextEffect() {
        // 3, then the relic's Strength, then 3 + 2. Each 'amount' is its own hit's, whatever fired in between.
        Position table = with(
                "cards.ember.effects=[{damage: 3}, {damage: 3}]",
                "hero.passives.p={on: hit, effects: [{strength: 2}, {lose: {hp: 1}}, {n: amount}]}",
                "hero.passives.q={on: hurt, effects: [{thorns: amount}]}");
        assertThat(table.fireEmber().dealt()).isEqualTo(8);
        assertThat(table.read("hero.n")).isEqualTo(8);
        assertThat(table.has("hero.thorns")).isEqualTo(2);
    }

    @Test
    void aBlockedHitIsAHitButNoHurtAndVenomIsAHurtButNoHit() {
        Position table = with(
                Position.intent("[{damage: 3}, {venom: 2}]"),
                "hero.passives={wall: {on: fightStart, effects: [{block: 3}]}, p: {on: hurt, effects: [{n: amount}]}}",
                "enemy.passives.p={on: hit, effects: [{n: 10 + amount}]}");
        table.idle();
        assertThat(table.read("hero.n")).isEqualTo(2);
        assertThat(table.read("enemy.n")).isEqualTo(10);
    }

    @Test
    void aLoopIsAnErrorThatNamesItsPassivesThoughItWouldEndTheFight() {
        Position table = with(
                "hero.passives.spite={on: hurt, effects: [{damage: 1}]}",
                "enemy.passives.malice={on: hurt, effects: [{damage: 1}]}");
        assertThatThrownBy(table::fireEmber)
                .isInstanceOf(PlayException.class)
                .hasMessageContaining("loop: enemy.passives.malice -> hero.passives.spite -> enemy.passives.malice;");
    }

    @Test
    void aLimitOnAnyOneOfThemEndsALoop() {
        // Ember's 3, and three times spite; malice answers each of those four.
        Position table = with(
                "hero.passives.spite={on: hurt, perTurn: 3, effects: [{damage: 1}]}",
                "enemy.passives.malice={on: hurt, effects: [{damage: 1}]}");
        assertThat(table.fireEmber().dealt()).isEqualTo(3 + 3);
        assertThat(table.has("hero.hp")).isEqualTo(50 - 4);
    }

    @Test
    void aLimitTooLargeToEndALoopIsAnErrorToo() {
        assertThatThrownBy(() -> with("hero.passives.echo={on: hit, perTurn: 5000, effects: [{damage: 0}]}")
                        .fireEmber())
                .hasMessageEndingWith("more than 50 deep: hero.passives.echo");
    }

    @Test
    void anEffectsOwnConditionCanEndALoop() {
        assertThat(with("hero.passives.echo={on: hit, effects: [{damage: 1, if: amount >= 3}]}")
                        .fireEmber()
                        .dealt())
                .isEqualTo(4);
    }

    @Test
    void aPassiveCanEndTheFightInThePlanOrBeforeIt() {
        Position table =
                with("hero.passives.p={on: play, effects: [{damage: 100}]}").take("play ember in slot 1");
        assertThat(table.fight.outcome()).isEqualTo(Outcome.WIN);
        assertThat(table.legal("")).isEmpty();
        assertThat(with("enemy.passives.p={on: fightStart, effects: [{damage: 50}]}")
                        .fight
                        .outcome())
                .isEqualTo(Outcome.LOSS);
    }

    @Test
    void aCycleSkipsAnIntentWhoseConditionFailsAndWaitsIfAllDo() {
        Position table = with(
                "enemy.intents=[{if: turn != 4, effects: [{damage: 1}]}, {if: turn == 3, effects: [{damage: 2}]}, {if: turn < 3, effects: [{damage: 3}]}]");
        List<Double> shown = new ArrayList<>();
        for (int turn = 1; turn <= 5; turn++) {
            shown.add(table.read("incoming"));
            table.idle();
        }
        assertThat(shown).containsExactly(1.0, 3.0, 1.0, 0.0, 1.0);
        assertThat(table.has("hero.hp")).isEqualTo(50 - 6);
    }

    @Test
    void weightsAreSharedAmongTheIntentsWhoseConditionsHold() {
        Position table = with(
                "enemy.order=weighted",
                "enemy.intents=[{weight: 1, effects: [{damage: 1}]}, {weight: 9, if: turn > 1, effects: [{damage: 2}]}, {weight: 3, effects: [{damage: 3}]}]");
        Map<Double, Double> shares = table.shares(each -> each.read("incoming"));
        assertThat(shares).containsOnlyKeys(1.0, 3.0);
        assertThat(shares.get(1.0)).isCloseTo(0.25, within(0.0142));
    }

    @Test
    void phasesBeginInOrderOnceEachAndOneWithoutIntentsKeepsThem() {
        Position table = with(
                "enemy={hp: 30, maxHp: 100}",
                "enemy.phases=[{if: turn == 2, intents: [{effects: [{damage: 5}]}]}, {below: 50%, effects: [{strength: 2, heal: 60}]}]");
        assertThat(table.read("enemy.phase")).isEqualTo(1);
        assertThat(table.idle().read("enemy.phase")).isEqualTo(3);
        assertThat(table.idle().read("incoming")).isEqualTo(7);
        assertThat(table.has("enemy.hp")).isEqualTo(90);
    }

    @Test
    void passivesAndPhasesAreRulesThatCanBeSwitchedOff() {
        assertThat(Position.builtIn("example-boss", "hero.passives.p={on: roll, effects: []}")
                        .game
                        .rules())
                .extracting(Rule::path)
                .containsExactly("rules.etch", "rules.scrape", "rules.nudge", "hero.passives.p", "enemy.phases");
    }

    @Test
    void incomingIsWhatTheIntentDealsAlsoOnceTheEnemyIsAwake() {
        // Vulnerable 2 is 1 when the enemy acts, so 10 becomes 15.
        Position position = new Position(
                        Position.intent("[{damage: 10}]"),
                        "hero.passives={open: {on: fightStart, effects: [{vulnerable: 2, to: self}]}}",
                        "enemy.passives={note: {on: turnStart, effects: [{thorns: incoming}]}}")
                .idle();
        assertThat(List.of(position.has("enemy.thorns"), position.has("hero.hp")))
                .containsExactly(15, 35);
    }
}
