package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.withEmber;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnRulesTest {
    @Test
    void theDeckStartsShuffledAndTheSlotsEmpty() {
        assertThat(new Position().read("emptySlots")).isEqualTo(2);
        assertThat(new Position("hero.hand=1").shares(Position::hand).get(List.of("mist")))
                .isCloseTo(1 / 3.0, within(0.014));
    }

    @Test
    void upkeepCountsTheTurnDropsBlockAndLetsVenomBite() {
        Position p = new Position();
        p.set("hero.block", 9);
        p.set("hero.venom", 4);
        p.idle();
        assertThat(List.of(p.has("turn"), p.has("hero.block"), p.has("hero.hp"), p.has("hero.venom")))
                .containsExactly(2, 0, 46, 3);
    }

    @Test
    void energyIsBasePlusEmptySlotsAndDoesNotCarry() {
        Position p = new Position("energy={base: 2, perEmptySlot: 3, start: 9}");
        assertThat(p.has("energy")).isEqualTo(8);
        assertThat(p.take("play ember in slot 2").finish(1, 1).has("energy")).isEqualTo(5);
    }

    @Test
    void carriedEnergyBeginsAtStartAndStopsAtMax() {
        Position p = new Position("energy={base: 2, carry: true, start: 3, max: 7}");
        assertThat(p.has("energy")).isEqualTo(5);
        assertThat(p.take("play ember in slot 1").idle().has("energy")).isEqualTo(6);
        assertThat(p.idle().has("energy")).isEqualTo(7);
        assertThat(new Position("energy.max=4").has("energy")).isEqualTo(4);
    }

    @Test
    void thePileIsUsedUpBeforeTheDiscardsAreShuffled() {
        var firstThree = new Position("hero.hand=1")
                .shares(p -> Stream.of(p.hand(), p.idle().hand(), p.idle().hand())
                        .flatMap(List::stream)
                        .sorted()
                        .toList());
        assertThat(firstThree).containsOnlyKeys(List.of("ember", "ember", "mist"));
    }

    @Test
    void drawingGoesOnFromTheDiscardsAndStopsWhenBothAreEmpty() {
        assertThat(new Position("hero.hand=2").idle().hand()).hasSize(2);
        assertThat(new Position().idle().hand()).containsExactly("ember", "ember", "mist");
    }

    @Test
    void intentsGoRoundAndRound() {
        Position p = new Position("enemy.intents=[{effects: [{damage: 1}]}, {effects: [{damage: 2}]}]");
        assertThat(List.of(
                        p.read("incoming"), p.idle().read("incoming"), p.idle().read("incoming")))
                .containsExactly(1.0, 2.0, 1.0);
    }

    @Test
    void weightedIntentsArePickedByWeightWhichDefaultsToOne() {
        var shares = new Position(
                        "enemy.order=weighted",
                        "enemy.intents=[{weight: 0, effects: []}, {weight: 3, effects: []}, {effects: []}]")
                .shares(p -> p.fight.board.units.front().intent());
        assertThat(shares).containsOnlyKeys(1, 2);
        assertThat(shares.get(1)).isCloseTo(0.75, within(0.013));
    }

    @ParameterizedTest
    @CsvSource({"slot, 1, 6", "slot, 3, 3", "both-match, 1, 3", "both-match, 3, 0"})
    void theElementDieDecidesHowThePickedCardFires(String resolution, int elementFace, int damage) {
        assertThat(new Position("rules.resolution=" + resolution)
                        .take("play ember in slot 2")
                        .finish(3, elementFace)
                        .dealt())
                .isEqualTo(damage);
    }

    @Test
    void anEmptySlotPicksNothing() {
        assertThat(new Position().take("play ember in slot 2").finish(1, 1).dealt())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"slot, 6", "both-match, 3"})
    void wildMatchesEveryCard(String resolution, int damage) {
        assertThat(new Position("dice.element=[wild]", "rules.resolution=" + resolution)
                        .take("play ember in slot 1")
                        .finish(1, 1)
                        .dealt())
                .isEqualTo(damage);
    }

    @Test
    void aSlotsCardThatFiredIsDiscardedAndOneThatDidNotStays() {
        assertThat(new Position().fireEmber().hand()).containsExactly("ember", "ember", "mist");
        Position unfired = new Position("rules.resolution=both-match").fireEmber();
        assertThat(unfired.hand()).containsExactly("ember", "mist");
        assertThat(unfired.read("emptySlots")).isEqualTo(1);
    }

    @Test
    void anEtchedCardLeavesTheDeckAndStaysOnItsFace() {
        Position p = new Position().take("etch ember on number 2").finish(2, 1).finish(2, 3);
        assertThat(p.dealt()).isEqualTo(6 + 3);
        assertThat(p.hand()).containsExactly("ember", "mist");
    }

    @Test
    void aCardOnTheElementDieGivesItsElementAndFiresOnce() {
        assertThat(new Position()
                        .take("etch ember on element 2", "play ember in slot 1")
                        .finish(1, 2)
                        .dealt())
                .isEqualTo(6 + 3);
        assertThat(new Position("rules.resolution=both-match")
                        .take("etch ember on element 2")
                        .finish(1, 2)
                        .dealt())
                .isEqualTo(3);
    }

    @Test
    void thePickedCardFiresThenTheElementDiesThenTheBonus() {
        Position p = withEmber("[{damage: 1}, {strength: 1}]", "rules.doubles={effects: [{damage: 10}]}");
        // Picked, doubled: 2. From the element die: 1 + 2 Strength. The bonus, not doubled: 10 + 3 Strength.
        assertThat(p.take("etch ember on number 2", "etch ember on element 2")
                        .finish(2, 2)
                        .dealt())
                .isEqualTo(2 + 3 + 13);
    }

    @Test
    void doublesNeedsTheSameCardEtchedOnBothDice() {
        String doubles = "rules.doubles={effects: [{damage: 10}]}";
        assertThat(new Position(doubles)
                        .take("etch ember on number 2", "etch mist on element 2")
                        .finish(2, 2)
                        .dealt())
                .isEqualTo(3);
        assertThat(new Position(doubles)
                        .take("play ember in slot 1", "etch ember on element 2")
                        .finish(1, 2)
                        .dealt())
                .isEqualTo(9);
        assertThat(new Position(doubles).finish(1, 1).dealt()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"'[fire, water]', 3, 1", "'[water, fire]', 3, 1", "'[fire, water]', 6, 3", "'[fire, water]', 1, 6"})
    void theWheelHalvesACardUnderItsOpposite(String pair, int elementFace, int damage) {
        assertThat(new Position("rules.wheel={opposites: [" + pair + "]}")
                        .take("play ember in slot 1")
                        .finish(1, elementFace)
                        .dealt())
                .isEqualTo(damage);
    }

    @Test
    void theWheelDoesNothingUnderBothMatch() {
        assertThat(new Position("rules.wheel={opposites: [[fire, water]]}", "rules.resolution=both-match")
                        .fireEmber()
                        .dealt())
                .isZero();
    }

    @Test
    void theHerosStatusesGoDownBeforeTheEnemyActs() {
        Position p = new Position(intent("[{damage: 10}]"));
        p.set("hero.weak", 3);
        p.set("hero.frail", 2);
        p.set("hero.vulnerable", 1);
        assertThat(Stream.of("hero.hp", "hero.weak", "hero.frail", "hero.vulnerable")
                        .map(p.idle()::has))
                .containsExactly(40, 2, 1, 0);
    }

    @Test
    void theEnemysStatusesGoDownAfterItActs() {
        Position p = withEmber("[{weak: 1}, {frail: 2}, {vulnerable: 3}]", intent("[{damage: 10}]"))
                .fireEmber();
        assertThat(Stream.of("hero.hp", "enemy.weak", "enemy.frail", "enemy.vulnerable")
                        .map(p::has))
                .containsExactly(43, 0, 1, 2);
    }

    @Test
    void theEnemysBlockLastsThroughTheHerosTurnAndThenDrops() {
        Position p = new Position(intent("[{block: 2}]")).idle().fireEmber();
        assertThat(p.dealt()).isEqualTo(1);
        assertThat(p.idle().has("enemy.block")).isEqualTo(2);
    }

    @Test
    void venomBitesTheEnemyBeforeItsIntentFires() {
        Fight fight = withEmber("[{venom: 5}]", "enemy.hp=5", intent("[{damage: 99}]"))
                .fireEmber()
                .fight;
        assertThat(fight.outcome()).isEqualTo(Outcome.WIN);
        assertThat(fight.board.hero.hp()).isEqualTo(50);
    }

    @Test
    void theFightEndsTheMomentASideIsDown() {
        Position won = withEmber("[{damage: 3}, {heal: 5}]", "enemy.hp=3");
        won.set("hero.hp", 10);
        assertThat(won.fireEmber().fight.outcome()).isEqualTo(Outcome.WIN);
        assertThat(won.has("hero.hp")).isEqualTo(10);

        Position lost = withEmber("[{damage: 3}, {damage: 99}]");
        lost.set("enemy.thorns", 50);
        assertThat(lost.fireEmber().fight.outcome()).isEqualTo(Outcome.LOSS);
        assertThat(lost.dealt()).isEqualTo(3);
    }

    @Test
    void aHeroWhoFallsToVenomLosesInTheNewTurn() {
        Position p = new Position(intent("[{venom: 50}]")).idle();
        assertThat(p.fight.outcome()).isEqualTo(Outcome.LOSS);
        assertThat(p.measure("turns")).isEqualTo(2);
    }

    @Test
    void aFightTimesOutAfterTheEnemysPartOfItsLastTurn() {
        Position p = new Position("maxTurns=2", intent("[{damage: 1}]")).idle().idle();
        assertThat(p.fight.outcome()).isEqualTo(Outcome.TIMEOUT);
        assertThat(List.of(p.measure("won"), p.measure("timedOut"), p.measure("turns"), p.measure("hpLost")))
                .containsExactly(0.0, 1.0, 2.0, 2.0);
        assertThat(new Position("maxTurns=1", intent("[{damage: 50}]"))
                        .idle()
                        .fight
                        .outcome())
                .isEqualTo(Outcome.LOSS);
        assertThat(new Position().game.spec.maxTurns()).isEqualTo(100);
    }

    @Test
    void damageCountsVenomAndThornsButNotOverkillAndHealingIsNotTakenOff() {
        Position p = withEmber(
                        "[{damage: 3}, {venom: 1}, {thorns: 2}]", "enemy.hp=10", intent("[{damage: 0}, {heal: 4}]"))
                .fireEmber();
        assertThat(p.measure("damage")).isEqualTo(3 + 1 + 2);
        // 8 HP are left. Doubled, 6 damage takes 6, and 2 Venom the last 2; nothing more counts.
        assertThat(p.take("play ember in slot 1").finish(1, 1).measure("damage"))
                .isEqualTo(6 + 8);
        assertThat(withEmber("[{damage: 500}]").fireEmber().measure("damage")).isEqualTo(100);
    }

    @Test
    void hpLostIsNetAndActionsIncludeRollAndResolve() {
        Position p = withEmber("[{heal: 4}]", "enemy.intents=[{effects: [{damage: 10}]}, {effects: []}]")
                .idle()
                .fireEmber();
        assertThat(p.measure("hpLost")).isEqualTo(6);
        assertThat(p.measure("actions")).isEqualTo(5);
    }
}
