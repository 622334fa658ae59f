package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.ofPool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pools, equipment, and further dice beside slots. A die with one face leaves nothing to luck. */
class AnyDiceTest {
    private static final String DICE = "{a: [1], b: [4], c: [4], d: [5], e: [fire]}";

    private static Position with(String takes) {
        return ofPool(DICE, "it: {takes: " + takes + ", effects: [{damage: pips}]}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "any|a 1, b 4, c 4, d 5, e fire",
                "even|b 4, c 4",
                "odd|a 1, d 5",
                "5|d 5",
                "Fire|e fire",
                "{atMost: 4}|a 1, b 4, c 4",
                "{atLeast: 2, face: odd}|d 5",
                "{equal: true}|b 4, c 4",
                "{dice: 3, equal: true}|''",
                "{dice: 3, face: even}|''"
            })
    void onlyDiceThatFitAreOffered(String takes, String dice) {
        assertThat(String.join(", ", with(takes).legal("play")).replace("play it with ", ""))
                .isEqualTo(dice);
    }

    @Test
    void equalDiceAreTakenTogetherAndOthersAreAskedFor() {
        Position pair = with("{equal: true}").take("play it with b 4");
        assertThat(List.of(pair.dealt(), pair.has("pool.dice"))).containsExactly(8, 3);
        Position two = with("{dice: 2, atLeast: 1}").take("play it with d 5");
        assertThat(two.legal("")).containsExactly("spend a 1", "spend b 4", "spend c 4");
        assertThat(two.take("spend a 1").dealt()).isEqualTo(6);
    }

    @Test
    void aPieceWorksOnceATurnForEachCopy() {
        Position p = ofPool("{a: {count: 3, faces: [2]}}", "it: {takes: any, copies: 2, effects: [{damage: pips}]}");
        assertThat(p.legal("play")).containsExactly("play it with 2");
        assertThat(p.take("play it with 2", "play it with 2").legal("play")).isEmpty();
        assertThat(p.take("end").legal("play")).hasSize(1);
    }

    @Test
    void aCountdownLastsAcrossTurnsAndLosesWhatIsLeftOver() {
        Position p = ofPool("{a: [4]}", "gun: {takes: {countdown: 10}, effects: [{damage: 12}]}");
        assertThat(IntStream.range(0, 6)
                        .map(turn -> p.take("play gun with 4", "end").dealt()))
                .containsExactly(0, 0, 12, 12, 12, 24);
    }

    @Test
    void aGainedDieCanBeSpentInThatTurnOnly() {
        Position p = ofPool(
                "{a: [4]}",
                "up: {takes: any, effects: [{gainDie: pips + 3}]}, it: {takes: odd, effects: [{damage: pips}]}");
        assertThat(p.take("play up with 4", "play it with 7").dealt()).isEqualTo(7);
        assertThat(p.take("end", "play up with 4", "end").has("pool.pips")).isEqualTo(4);
    }

    @Test
    void aStatusChangesHowManyDiceAreRolled() {
        Position p = ofPool(
                "{a: [1], b: [10]}",
                "",
                "statuses.more={modifiers: {dice: {add: self.more}}, min: -9}",
                "hero.start.more=2");
        assertThat(p.has("pool.pips")).isEqualTo(13);
        assertThat(p.set("hero.more", -1).take("end").has("pool.pips")).isEqualTo(1);
    }

    @Test
    void anExtraDieAnswersToTheNameOfTheFirst() {
        Position p = ofPool(
                "{a: [1, 2], b: [3, 4]}",
                "",
                "statuses.more={modifiers: {dice: {add: self.more}}}",
                "hero.start.more=1",
                "rules.reroll={perTurn: 3}",
                "hero.passives.lucky={on: reroll, if: die.is.a, effects: [{damage: 5}]}");
        assertThat(p.take("reroll b").dealt()).isZero();
        assertThat(p.take("reroll extra a 1").dealt()).isEqualTo(5);
    }

    @Test
    void aFaceWithEffectsIsUsedOnce() {
        Position p = ofPool("{a: [[{damage: 2}, {block: 1}]], b: [{damage: 3}]}", "", intent("[{damage: 5}]"));
        assertThat(List.of(p.has("shown.damage"), p.has("shown.block"))).containsExactly(5, 1);
        assertThat(p.take("use a").legal("")).containsExactly("use b", "end");
        assertThat(List.of(p.take("end").dealt(), p.has("hero.hp"))).containsExactly(2, 46);
    }

    @Test
    void aRerollTogetherTakesAnyDiceForOneUseButNoneOnceOneIsSpent() {
        Position p = ofPool("3d6", "it: {takes: any, effects: []}", "rules.reroll={perTurn: 1, together: true}");
        assertThat(p.take("reroll die").legal("")).containsExactly("roll", "reroll die2", "reroll die3");
        assertThat(p.take("reroll die3", "roll").legal("reroll")).isEmpty();
        assertThat(p.take("end").take(p.legal("play").get(0)).legal("reroll")).isEmpty();
        assertThat(p.shares(fight -> fight.has("pool.pips")
                                == fight.take("reroll die", "reroll die2", "roll")
                                        .has("pool.pips"))
                        .get(true))
                .isCloseTo(146 / 1296.0, within(0.009));
    }

    @Test
    void everyActionWorksOnAThirdDie() {
        Position p = new Position("dice.omen=[water, blank, earth]", "rules.reroll={}")
                .take("etch mist on omen 2", "scrape omen 3", "play ember in slot 1")
                .land(1, 3);
        p.fight.board.dice.rings[2].setLanding(0);
        assertThat(p.take("roll").ring(2)).isEqualTo("water [mist] -");
        assertThat(p.legal("reroll")).contains("reroll omen");
        assertThat(p.read("gain.block", "nudge omen forward")).isEqualTo(5);
        assertThat(p.take("nudge omen forward", "resolve").dealt()).isEqualTo(3);
    }

    @Test
    void eachNumberDiePicksAndTheBestElementDieCounts() {
        Position p = new Position("dice.second=[2]", "dice.omen=[fire]").take("play ember in slot 1");
        assertThat(p.read("odds", "play ember in slot 2")).isEqualTo(1);
        assertThat(p.take("play ember in slot 2").finish(1, 3).dealt()).isEqualTo(6 + 6);
    }

    @Test
    void aNudgeGainsStatusesToo() {
        Position p =
                Position.withEmber("[{weak: 2}]").take("play ember in slot 1").roll(1, 3);
        assertThat(p.read("gain.weak", "nudge element back")).isEqualTo(2);
        assertThat(p.read("gain.weak", "nudge number forward")).isEqualTo(-2);
    }

    @Test
    void aCountdownIsUsedOnlyAsItFiresAndThenCountsAllItsPips() {
        Position p = ofPool("{a: {count: 4, faces: [4]}}", "gun: {takes: {countdown: 10}, effects: [{damage: pips}]}");
        assertThat(p.take("play gun with 4", "play gun with 4", "play gun with 4")
                        .dealt())
                .isEqualTo(12);
        assertThat(p.legal("play")).isEmpty();
    }

    @Test
    void whatTheDiceCanNeverPayIsFlagged() {
        assertThat(with("{dice: 3, face: even}").game.warnings())
                .containsExactly("equipment.it.takes: the dice can never pay this");
        assertThat(with("{dice: 2, face: even}").game.warnings()).isEmpty();
    }
}
