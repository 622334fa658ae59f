package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.ofDeck;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.PlayException;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cards that act when played. */
class DeckRulesTest {
    private static final String JAB = "jab: {type: attack, cost: 1, effects: [{damage: 6}]}";
    private static final String JUNK = "junk: {type: status, copies: 0, unplayable: true}";

    @Test
    void aCardIsPaidForActsAtOnceAndIsDiscarded() {
        Position p = ofDeck(JAB).take("play jab");
        assertThat(List.of(p.dealt(), p.has("energy"))).containsExactly(6, 2);
        assertThat(p.pile(Zone.DISCARD)).containsExactly("jab");
        assertThat(p.legal("")).containsExactly("end");
    }

    @Test
    void aCardsOwnDrawCannotBringItBack() {
        assertThat(ofDeck("peek: {cost: 0, effects: [{draw: 1}]}")
                        .take("play peek")
                        .hand())
                .isEmpty();
        assertThat(ofDeck(JAB + ", peek: {cost: 0, effects: [{draw: 2}]}")
                        .take("play jab", "play peek")
                        .hand())
                .containsExactly("jab");
    }

    @Test
    void exhaustAndPowerLeaveTheFightButOnlyOneIsExhausting() {
        Position p = ofDeck(
                "once: {cost: 0, exhaust: true, effects: []}, form: {type: Power, cost: 0, effects: []}",
                "hero.passives.ash={on: exhaust, effects: [{damage: 1}]}");
        p.take("play once", "play form", "end");
        assertThat(p.hand()).isEmpty();
        assertThat(p.pile(Zone.EXHAUST)).containsExactly("once");
        assertThat(p.dealt()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 62, 63, 70})
    void atTheEndOfATurnEtherealIsExhaustedAndRetainStays(int cardsBefore) {
        Position p = ofDeck(
                IntStream.range(0, cardsBefore)
                                .mapToObj(card -> "c" + card + ": {cost: 0, copies: 0, effects: []}, ")
                                .collect(Collectors.joining())
                        + "ghost: {cost: 0, copies: 2, ethereal: true, effects: []}, kept: {cost: 0, retain: true, effects: []}",
                "statuses.stop={modifiers: {hand: {times: 0}}}",
                intent("[{stop: 1, to: hero}]"));
        p.take("play ghost", "end");
        assertThat(p.hand()).containsExactly("kept");
        assertThat(p.pile(Zone.EXHAUST)).containsExactly("ghost");
        assertThat(p.pile(Zone.DISCARD)).containsExactly("ghost");
    }

    @Test
    void everyInnateCardIsInTheFirstHand() {
        assertThat(ofDeck(
                                "jab: {cost: 1, copies: 30, effects: []}, first: {cost: 0, copies: 3, innate: true, effects: []}",
                                "hero.hand=2")
                        .shares(Position::hand))
                .containsOnlyKeys(List.of(List.of("first", "first", "first")));
    }

    @Test
    void xIsAllTheEnergyEvenNone() {
        Position p = ofDeck("spin: {cost: X, copies: 2, effects: [{damage: 5, times: X}, {block: 1}]}");
        assertThat(p.read("card.damage", "play spin")).isEqualTo(15);
        assertThat(p.read("cost", "play spin")).isEqualTo(3);
        p.take("play spin", "play spin");
        assertThat(List.of(p.dealt(), p.has("energy"), p.has("hero.block"))).containsExactly(15, 0, 2);
    }

    @Test
    void aCardIsNotOfferedWhileItsConditionOrItsBoundSaysNo() {
        Position p = ofDeck(
                JAB
                        + ", clash: {type: attack, cost: 0, copies: 2, perTurn: 1, if: hand.attack == hand, effects: []}, rest: {cost: 0, effects: []}");
        assertThat(p.legal("play")).containsExactly("play jab", "play rest");
        assertThat(p.take("play rest").legal("play")).containsExactly("play jab", "play clash");
        assertThat(p.take("play clash").legal("play")).containsExactly("play jab");
    }

    @ParameterizedTest
    @CsvSource({"hand, HAND", "discard, DISCARD", "draw, DRAW", "top, DRAW", "exhaust, EXHAUST"})
    void aNewCardGoesToThePileThatIsNamed(String to, Zone zone) {
        Position p = ofDeck(
                JUNK + ", make: {cost: 0, power: true, effects: [{add: {card: junk, count: 2, to: " + to + "}}]}");
        assertThat(p.take("play make").pile(zone)).containsExactly("junk", "junk");
    }

    @Test
    void aCardShuffledInIsOnTopAsOftenAsAnyOther() {
        Position p = ofDeck(
                JUNK
                        + ", jab: {cost: 9, copies: 3, effects: []}, make: {cost: 0, innate: true, effects: [{add: {card: junk, to: draw}}, {draw: 1}]}",
                "hero.hand=1");
        assertThat(p.shares(fight -> fight.take("play make").hand()).get(List.of("junk")))
                .isCloseTo(0.25, within(0.012));
    }

    @Test
    void aFullHandDrawsNothingAndSendsNewCardsToTheDiscards() {
        Position p = ofDeck(
                        JUNK
                                + ", make: {cost: 0, copies: 9, effects: [{add: {card: junk, count: 2, to: hand}}, {draw: 3}]}",
                        "hero.maxHand=2")
                .take("play make");
        assertThat(p.hand()).containsExactly("junk", "make");
        assertThat(p.pile(Zone.DISCARD)).containsExactly("junk", "make");
    }

    @Test
    void aChoiceIsAskedBeforeTheCardGoesOnAndOnlyIfThereIsOne() {
        String cards = JAB
                + ", rest: {cost: 0, effects: []}, toss: {cost: 0, copies: 2, effects: [{discard: {if: not card.is.toss}}, {damage: hand}]}";
        Position p = ofDeck(cards).take("play toss");
        assertThat(p.legal("")).containsExactly("choose jab", "choose rest");
        assertThat(p.take("choose rest").dealt()).isEqualTo(2);
        assertThat(p.take("play toss").legal("")).containsExactly("end");
        assertThat(p.pile(Zone.DISCARD)).containsExactly("jab", "rest", "toss", "toss");
    }

    @Test
    void anOptionalChoiceCanBeDeclined() {
        Position p = ofDeck(JAB + ", burn: {cost: 0, effects: [{exhaust: {count: all, optional: true}}]}")
                .take("play burn");
        assertThat(p.legal("")).containsExactly("skip", "choose jab");
        assertThat(p.take("skip").hand()).containsExactly("jab");
    }

    @Test
    void aRandomPickWeighsEachCopyAlike() {
        Position p = ofDeck(
                "jab: {cost: 1, copies: 3, effects: []}, rest: {cost: 1, effects: []}, grit: {cost: 0, effects: [{exhaust: {pick: random}}]}");
        assertThat(p.shares(fight -> fight.take("play grit").pile(Zone.EXHAUST)).get(List.of("rest")))
                .isCloseTo(0.25, within(0.012));
    }

    @Test
    void aCardsPassiveFiresForEachCopyInHandOrWhenTheEventIsAboutIt() {
        Position p = ofDeck(
                "burn: {copies: 2, unplayable: true, passives: {sting: {on: turnEnd, effects: [{lose: {hp: 2}}]}, gone: {on: exhaust, effects: [{damage: 7}]}}},"
                        + " grit: {cost: 0, copies: 1, exhaust: true, effects: [{exhaust: 1}]}");
        assertThat(p.take("end").has("hero.hp")).isEqualTo(46);
        assertThat(p.take("play grit", "end").has("hero.hp")).isEqualTo(44);
        assertThat(p.dealt()).isEqualTo(7);
    }

    @Test
    void dealtIsTheHpThatThisCardHasTaken() {
        Position p = ofDeck(JAB + ", leech: {cost: 0, effects: [{damage: 9}, {heal: dealt}]}", "hero.maxHp=99")
                .take("play jab")
                .set("enemy.block", 4);
        assertThat(p.take("play leech").has("hero.hp")).isEqualTo(55);
    }

    @Test
    void anInstantActsAtOnceInAFightWithSlots() {
        Position p = new Position("cards.dart={cost: 1, instant: true, effects: [{damage: 2}]}").take("play dart");
        assertThat(List.of(p.dealt(), p.has("emptySlots"))).containsExactly(2, 2);
    }

    @Test
    void cardsWithoutEndStopTheRun() {
        Position p = ofDeck(JUNK + ", make: {cost: 0, effects: [{add: {card: junk, count: 1001}}]}");
        assertThatThrownBy(() -> p.take("play make"))
                .isInstanceOf(PlayException.class)
                .hasMessageContaining("cards.make.effects.0.add")
                .hasMessageContaining("more than 1,000 cards");
    }

    @Test
    void aChoiceAtTheEndOfATurnIsOfThatTurnsHand() {
        Position p = ofDeck(
                JAB + ", rest: {cost: 0, effects: []}",
                "hero.passives.plans={on: turnEnd, effects: [{move: {to: next}}]}",
                "statuses.stop={modifiers: {hand: {times: 0}}}",
                intent("[{stop: 1, to: hero}]"));
        assertThat(p.take("end").legal("")).containsExactly("choose jab", "choose rest");
        assertThat(p.has("turn")).isEqualTo(1);
        assertThat(p.take("choose rest").hand()).containsExactly("rest");
        assertThat(p.has("turn")).isEqualTo(2);
    }

    @Test
    void aPassiveCanSendThePlayedCardElsewhere() {
        Position p = ofDeck(JAB, "hero.passives.rot={on: played, effects: [{exhaust: {from: played}}]}")
                .take("play jab");
        assertThat(p.pile(Zone.EXHAUST)).containsExactly("jab");
        assertThat(p.pile(Zone.DISCARD)).isEmpty();
    }

    @Test
    void aCardsPassiveAtTheStartOfAFightFiresForEachCopyInTheDeck() {
        assertThat(ofDeck(
                                "omen: {copies: 3, unplayable: true, passives: {dread: {on: fightStart, effects: [{damage: 2}]}}}",
                                "hero.hand=1")
                        .dealt())
                .isEqualTo(6);
    }
}
