package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.ofDeck;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Rule;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Statuses of a prototype's own, and changes to the built-in ones. */
class StatusRulesTest {
    private static final String CARDS =
            "hit: {type: attack, cost: 1, copies: 3, effects: [{damage: 10}]}, guard: {type: skill, cost: 1, effects: [{block: 10}]}";

    /** The hero starts with 2 stacks of a status with these keys. */
    private static Position holding(String status, String... changes) {
        return ofDeck(
                CARDS,
                Stream.concat(Stream.of("statuses.own={" + status + "}", "hero.start.own=2"), Stream.of(changes))
                        .toArray(String[]::new));
    }

    @Test
    void allAdditionsComeBeforeAllMultipliersAndTheResultIsRoundedOnce() {
        Position p = holding(
                "modifiers: {damageDealt: {times: 1.1}}",
                "statuses.mark={modifiers: {damageTaken: {add: 3}}}",
                "enemy.start={mark: 1, vulnerable: 1}");
        // (10 + 2 + 3) x 0.75 x 1.1 x 1.5 = 18.56
        assertThat(p.set("hero.strength", 2)
                        .set("hero.weak", 1)
                        .take("play hit")
                        .dealt())
                .isEqualTo(18);
    }

    @Test
    void aCopyOfABuiltInStatusWorksAsTheOriginalDoes() {
        Position p = holding(
                "modifiers: {damageDealt: {add: self.own}}",
                "statuses.limp={to: foe, decay: turnEnd, modifiers: {damageDealt: {times: 0.75}}}",
                "hero.start.limp=1");
        assertThat(p.take("play hit", "end", "play hit").dealt()).isEqualTo(9 + 12);
    }

    @Test
    void stacksGoBelowZeroOnlyAsFarAsTheirMinAndAHitNever() {
        String drain = intent("[{lose: {strength: 7}, to: foe}]");
        assertThat(ofDeck(CARDS, drain).take("end", "play hit").dealt()).isEqualTo(10);
        Position p = ofDeck(CARDS, drain, "statuses.strength.min=-12").take("end", "play hit", "end", "play hit");
        assertThat(List.of(p.dealt(), p.has("hero.strength"))).containsExactly(3, -12);
    }

    @Test
    void decayGoesTowardZeroFromEitherSide() {
        Position p = holding("min: -9, decay: {at: roundEnd, by: 3}");
        assertThat(p.take("end").has("hero.own")).isZero();
        assertThat(p.set("hero.own", -5).take("end").has("hero.own")).isEqualTo(-2);
    }

    @Test
    void graceSparesOnlyWhatWasGainedAnewWhileEnemiesAct() {
        Position p = ofDeck(CARDS, "statuses.weak={decay: roundEnd, grace: true}", intent("[{weak: 2}]"));
        assertThat(p.take("end").has("hero.weak")).isEqualTo(2);
        assertThat(p.take("end").has("hero.weak")).isEqualTo(3);
    }

    @Test
    void aCostIsChangedAndItsStacksAreSpentOnlyByPlaying() {
        Position p = holding("modifiers: {cost: {times: 0, if: card.is.attack, spend: 1}}");
        assertThat(List.of(p.read("cost", "play hit"), p.read("cost", "play guard")))
                .containsExactly(0.0, 1.0);
        assertThat(p.take("play hit", "play hit", "play hit").has("energy")).isEqualTo(2);
    }

    @Test
    void aWardCancelsWholeDebuffsAndLossesOfStrength() {
        Position p = holding(
                        "modifiers: {debuff: {times: 0, spend: 1}}",
                        "statuses.strength.min=-9",
                        intent("[{weak: 3}, {lose: {strength: 2}, to: foe}, {frail: 2}]"))
                .take("end");
        assertThat(Stream.of("hero.weak", "hero.strength", "hero.frail", "hero.own")
                        .map(p::has))
                .containsExactly(0, 0, 2, 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hpLoss: {atMost: 1}|hero.hp|49",
                "damageTaken: {add: -self.own}|hero.hp|47",
                "block: {times: 2}|hero.hp|50",
                "energy: {add: self.own}|energy|5",
                "hand: {atMost: 1}|hand|1"
            })
    void eachNumberCanBeChanged(String modifier, String variable, int expected) {
        Position p = holding("modifiers: {" + modifier + "}", "cards.guard.innate=true", intent("[{damage: 15}]"));
        assertThat(p.take("play guard", "end").has(variable)).isEqualTo(expected);
    }

    @Test
    void blockCanBeKeptAndACardCanFireTwiceOrBeForbidden() {
        assertThat(holding("modifiers: {blockKept: {add: self.block}}", intent("[{damage: 4}]"))
                        .take("play guard", "end")
                        .has("hero.block"))
                .isEqualTo(6);
        assertThat(holding("modifiers: {firings: {add: 1, spend: 2}}")
                        .take("play hit", "play hit")
                        .dealt())
                .isEqualTo(30);
        assertThat(holding("modifiers: {playable: {times: 0, if: card.is.attack}}")
                        .legal("play"))
                .containsExactly("play guard");
    }

    @Test
    void flatDamageIsNoHit() {
        Position p = ofDeck(
                        "prick: {cost: 0, effects: [{damage: 4, flat: true}]}",
                        "enemy.start={vulnerable: 1, thorns: 3, block: 1}")
                .set("hero.strength", 5)
                .take("play prick");
        assertThat(List.of(p.dealt(), p.has("hero.hp"))).containsExactly(3, 50);
    }

    @Test
    void aCounterKeepsANameThatIsAnEffectToo() {
        Position p = new Position("counters={discard: {}, flat: {}}", "cards.ember.effects=[{discard: 2, flat: 3}]")
                .fireEmber();
        assertThat(List.of(p.has("hero.discard"), p.has("hero.flat"))).containsExactly(2, 3);
    }

    @Test
    void whatNothingGivesIsNoRule() {
        String idle = "statuses.idle={passives: {tick: {on: turnEnd, effects: [{damage: 1}]}}}";
        assertThat(new Position(idle).game.rules()).extracting(Rule::name).doesNotContain("tick");
        assertThat(new Position(idle, "enemy.start.idle=1").game.rules())
                .extracting(Rule::name)
                .contains("tick");
    }

    @Test
    void startAndSetCanGoBelowZeroAndAllStacksCanBeSpent() {
        Position p = ofDeck(
                "twice: {cost: 0, effects: [{set: {own: 2 * self.own}}]}",
                "statuses.own={min: -99}",
                "hero.start.own=-3");
        assertThat(p.take("play twice").has("hero.own")).isEqualTo(-6);
        assertThat(holding("modifiers: {damageDealt: {add: self.own, spend: all}}")
                        .take("play hit", "play hit")
                        .dealt())
                .isEqualTo(22);
    }
}
