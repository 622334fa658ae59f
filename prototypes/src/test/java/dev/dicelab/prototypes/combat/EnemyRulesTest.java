package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.ofDeck;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several enemies, and how each chooses. */
class EnemyRulesTest {
    private static final String IDLE = "intents: [{effects: []}]";

    /** Enemies a, b and c with 10, 20 and 30 HP, and a card with these effects. */
    private static Position three(String effects, String... changes) {
        String enemyKinds = "bestiary={a: {hp: 10, IDLE}, b: {hp: 20, IDLE}, c: {hp: 30, IDLE}}".replace("IDLE", IDLE);
        return ofDeck(
                "hit: {cost: 0, copies: 3, effects: " + effects + "}",
                Stream.concat(Stream.of("enemy=off", enemyKinds, "enemies=[a, b, c]"), Stream.of(changes))
                        .toArray(String[]::new));
    }

    /** The hero's HP lost in each turn, which tells the intents apart. */
    private static List<Integer> hits(Position p, int turns) {
        return IntStream.range(0, turns)
                .mapToObj(turn -> p.has("hero.hp") - p.take("end").has("hero.hp"))
                .toList();
    }

    private static Position facing(String... changes) {
        return ofDeck("hit: {cost: 0, effects: [{damage: 1}]}", changes);
    }

    @Test
    void aTargetIsAskedForOnlyWhileThereAreSeveralAndHitsLeftOverAreLost() {
        Position p = three("[{damage: 8, times: 3}]", "enemies=[a, b]").take("play hit");
        assertThat(p.legal("")).containsExactly("target a", "target b");
        assertThat(p.take("target a").enemies("hp")).containsExactly(20);
        assertThat(p.take("play hit").fight.outcome()).isEqualTo(Outcome.WIN);
        assertThat(p.measure("damage")).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{damage: 4, to: all}|[6, 16, 26]",
                "{damage: 4, to: weakest}|[6, 20, 30]",
                "{damage: target.hp / 2, to: all}|[5, 10, 15]",
                "{to: all, effects: [{damage: 4, if: target.hp > 10}]}|[10, 16, 26]",
                "{damage: 6, to: all, times: 2}|[8, 18]"
            })
    void aGroupNeedsNoTarget(String effect, String left) {
        assertThat(three("[" + effect + "]").take("play hit").enemies("hp")).hasToString(left);
    }

    @Test
    void aRandomTargetIsDrawnAfreshForEachHit() {
        Map<List<Integer>, Double> shares = three("[{damage: 1, to: random, times: 2}]")
                .shares(p -> p.take("play hit").enemies("hp"));
        assertThat(shares.get(List.of(8, 20, 30))).isCloseTo(1 / 9.0, within(0.01));
        assertThat(shares.get(List.of(10, 19, 29))).isCloseTo(2 / 9.0, within(0.012));
    }

    @Test
    void blockThatOneEnemyGivesALaterOneLastsThroughTheHerosTurn() {
        Position p = three("[]", "bestiary.a.intents=[{effects: [{block: 5, to: others}]}]");
        assertThat(p.take("end", "end").enemies("block")).containsExactly(0, 5, 5);
    }

    @Test
    void hpAndStartingStacksAreRolledForEachEnemyWithBothEnds() {
        Map<List<Integer>, Double> shares =
                three("[]", "enemies=[a, a]", "bestiary.a.hp=4..5").shares(p -> p.enemies("hp"));
        assertThat(shares)
                .hasSize(4)
                .allSatisfy((hp, share) -> assertThat(share).isCloseTo(0.25, within(0.012)));
        Position biter =
                facing("statuses.bite={}", "enemy.start={bite: 5..7}", Position.intent("[{damage: self.bite}]"));
        assertThat(biter.shares(p -> hits(p, 2)).keySet())
                .containsExactlyInAnyOrder(List.of(5, 5), List.of(6, 6), List.of(7, 7));
    }

    @Test
    void theOpenerComesFirstAndThenASequelBeforeTheCycle() {
        Position p = facing(
                "enemy.intents={one: {effects: [{damage: 1}]}, two: {effects: [{damage: 2}]}, three: {then: big, effects: [{damage: 3}]}}",
                "enemy.extraIntents={big: {effects: [{damage: 9}]}}",
                "enemy.opener=[big, two]");
        assertThat(hits(p, 6)).containsExactly(9, 2, 3, 9, 1, 2);
    }

    @Test
    void aMoveAtItsLimitIsLeftOutOfTheDraw() {
        Map<List<Integer>, Double> shares = facing(
                        "enemy.order=weighted",
                        "enemy.intents=[{weight: 75%, maxInARow: 2, effects: [{damage: 1}]}, {weight: 25%, perFight: 1, effects: [{damage: 2}]}]")
                .shares(p -> hits(p, 3));
        assertThat(shares).containsOnlyKeys(List.of(1, 1, 2), List.of(1, 2, 1), List.of(2, 1, 1));
        assertThat(shares.get(List.of(1, 1, 2))).isCloseTo(0.75 * 0.75, within(0.014));
    }

    @Test
    void aWeightCanReadTheLastMoves() {
        Position p = facing(
                "enemy.order=weighted",
                "enemy.intents={one: {weight: not self.before.one, effects: [{damage: 1}]}, two: {weight: self.before.one, effects: [{damage: 2}]}}");
        assertThat(hits(p, 6)).containsExactly(1, 1, 2, 2, 1, 1);
    }

    @Test
    void aStunTakesTheShownMoveAndTheCycleGoesOn() {
        Position p = ofDeck(
                        "stun: {cost: 0, effects: [{intent: wait}]}",
                        "enemy.intents=[{effects: [{damage: 1}]}, {effects: [{damage: 2}]}]")
                .take("play stun");
        assertThat(p.has("incoming")).isZero();
        assertThat(hits(p, 2)).containsExactly(0, 2);
    }

    @Test
    void aSplitKeepsThePlaceAndTheHpAndItsHalvesFirstActInTheNextTurn() {
        Position p = three(
                "[{damage: 13}]",
                "bestiary.b.extraIntents={halve: {effects: [{split: [d, d]}]}}",
                "bestiary.d={hp: 99, intents: [{effects: [{damage: 1}]}]}",
                "bestiary.b.passives={low: {on: threshold, below: 50%, effects: [{intent: halve}]}}");
        p.take("play hit", "target b");
        assertThat(hits(p, 2)).containsExactly(0, 2);
        assertThat(p.enemies("hp")).containsExactly(10, 7, 7, 30);
        assertThat(p.take("play hit").legal("")).containsExactly("target a", "target d 1", "target d 2", "target c");
    }

    @Test
    void theLastEnemysDeathCanSummonOrHurtBeforeTheFightIsDecided() {
        Position p = three(
                        "[{damage: 10}]",
                        "enemies=[a]",
                        "bestiary.a.passives={last: {on: death, effects: [{damage: 3}, {summon: b}]}}")
                .take("play hit");
        assertThat(p.enemies("hp")).containsExactly(20);
        assertThat(p.has("hero.hp")).isEqualTo(47);
    }

    @Test
    void aDeathPassiveThatHealsBringsItsHolderBack() {
        Position p = three(
                        "[{damage: 10}]",
                        "enemies=[a]",
                        "bestiary.a.passives={again: {on: death, perFight: 1, effects: [{heal: 4}]}}")
                .take("play hit");
        assertThat(p.enemies("hp")).containsExactly(4);
        assertThat(p.take("play hit").fight.outcome()).isEqualTo(Outcome.WIN);
    }

    @Test
    void minionsNeedNotBeKilledAndAnEnemyThatLeavesDoesNotDie() {
        Position p = three(
                "[]",
                "enemies=[a, b]",
                "bestiary.b.minion=true",
                "bestiary.a.intents=[{effects: [{leave: self}]}]",
                "bestiary.a.passives={last: {on: death, effects: [{damage: 3}]}}");
        assertThat(p.take("end").fight.outcome()).isEqualTo(Outcome.WIN);
        assertThat(p.measure("hpLost")).isZero();
    }

    @Test
    void summonsStopAtThePrototypesBoundAndWithoutOneAreAnError() {
        String calls = "bestiary.a.intents=[{effects: [{summon: {enemy: b, at: first, hp: 3}, times: 19}]}]";
        assertThat(three("[]", calls, "maxEnemies=4").take("end").enemies("hp")).containsExactly(3, 10, 20, 30);
        assertThatThrownBy(() -> three("[]", calls).take("end"))
                .isInstanceOf(PlayException.class)
                .hasMessageContaining("more than 20 enemies");
    }

    @Test
    void withSlotsTheTargetIsChosenAfterTheResolve() {
        Position p =
                new Position("enemy=off", "enemies={a: {hp: 10, " + IDLE + "}, b: {hp: 20, " + IDLE + "}}").fireEmber();
        assertThat(p.take("target b").enemies("hp")).containsExactly(10, 17);
    }

    @Test
    void aCardThatOnlyReadsAnEnemyIsAimed() {
        assertThat(three("[{block: target.hp}]").take("play hit", "target c").has("hero.block"))
                .isEqualTo(30);
        assertThatThrownBy(() -> three("[]", "cards.hit.if=enemy.hp > 9"))
                .hasMessageContaining("cards.hit.if: there can be several enemies");
    }

    @Test
    void theTargetOfEnemyDiesIsTheDead() {
        assertThat(three("[{damage: 20}]", "hero.passives.spoils={on: enemyDies, effects: [{block: target.maxHp}]}")
                        .take("play hit", "target b")
                        .has("hero.block"))
                .isEqualTo(20);
    }

    @Test
    void aSplitAtDeathIsRefusedAndWeightsInACycleAreFlagged() {
        assertThatThrownBy(() -> three("[]", "bestiary.a.passives={last: {on: death, effects: [{split: [b, b]}]}}"))
                .hasMessageContaining("use 'summon'");
        assertThat(facing("enemy.intents=[{weight: 3, effects: []}]").game.warnings())
                .singleElement()
                .asString()
                .contains("order: weighted");
    }
}
