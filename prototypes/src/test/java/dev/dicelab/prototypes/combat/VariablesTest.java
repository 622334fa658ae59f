package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.withEmber;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariablesTest {
    private static final String KNOWN = "rules.knownFace={dice: [number]}";

    @Test
    void thePositionIsReadAsItStands() {
        Position p =
                new Position(intent("[{damage: 7}, {block: 4}]")).fireEmber().take("play mist in slot 1");
        assertThat(Stream.of(
                                "turn",
                                "energy",
                                "hero.hp",
                                "hero.maxHp",
                                "hero.block",
                                "enemy.hp",
                                "enemy.block",
                                "hand",
                                "emptySlots")
                        .map(p::read))
                .containsExactly(2.0, 8.0, 43.0, 50.0, 0.0, 97.0, 4.0, 2.0, 1.0);
    }

    @Test
    void aPrintedAmountIsTheSumWithDiceAtTheirMeanBeforeStatuses() {
        Position p = withEmber("[{damage: 1d4}, {block: 1}, {damage: 2}]");
        p.set("hero.strength", 9);
        assertThat(p.read("card.damage", "play ember in slot 1")).isEqualTo(4.5);
        assertThat(p.read("card.block", "etch mist on number 2")).isEqualTo(5);
        assertThat(p.take("etch ember on number 2").read("card.damage", "scrape number 2"))
                .isEqualTo(4.5);
        assertThat(p.read("card.damage", "scrape number 1")).isZero();
    }

    @Test
    void incomingUsesTheStatusesAsTheyWillBeAndIgnoresBlock() {
        Position p = new Position(intent("[{damage: 2d4}, {strength: 2}, {vulnerable: 1}, {damage: 4}]"));
        p.set("hero.block", 99);
        p.set("hero.vulnerable", 1);
        assertThat(p.read("incoming")).isEqualTo(5 + 9);
        p.set("hero.vulnerable", 2);
        p.set("enemy.weak", 1);
        assertThat(p.read("incoming")).isEqualTo(5 + 6);
    }

    @Test
    void incomingStopsWhereTheEnemyWouldFall() {
        Position p = new Position("enemy.hp=5", intent("[{block: 2}, {damage: 4}, {damage: 4}, {damage: 4}]"));
        p.set("hero.thorns", 4);
        assertThat(p.read("incoming")).isEqualTo(8);
        p.set("enemy.venom", 5);
        assertThat(p.read("incoming")).isZero();
    }

    @Test
    void shownDamageIsUnroundedAndLeavesOutTheDoublesBonus() {
        assertThat(new Position().take("play ember in slot 1").read("shown.damage"))
                .isZero();
        assertThat(new Position("rules.wheel={opposites: [[fire, water]]}")
                        .take("play ember in slot 1")
                        .roll(1, 3)
                        .read("shown.damage"))
                .isEqualTo(1.5);
        assertThat(new Position("rules.doubles={effects: [{damage: 9}]}")
                        .take("etch ember on number 2", "etch ember on element 2")
                        .roll(2, 2)
                        .read("shown.damage"))
                .isEqualTo(9);
    }

    @Test
    void gainIsShownDamageAfterTheNudgeMinusNow() {
        Position p = new Position()
                .take("play ember in slot 1", "play mist in slot 2")
                .roll(1, 3);
        assertThat(p.read("gain", "nudge element back")).isEqualTo(3);
        assertThat(p.read("gain", "nudge element forward")).isZero();
        assertThat(p.read("gain", "nudge number forward")).isEqualTo(-3);
        assertThat(p.read("gain.block", "nudge number forward")).isEqualTo(10);
    }

    @Test
    void dieIsComparedWithNumberAndElement() {
        Position p = new Position().take("etch mist on element 5");
        assertThat(p.read("die", "scrape number 1")).isEqualTo(p.read("number"));
        assertThat(p.read("die", "etch ember on element 2"))
                .isEqualTo(p.read("element"))
                .isNotEqualTo(p.read("number"));
        assertThat(p.read("die", "play ember in slot 1")).isNotIn(p.read("number"), p.read("element"));
        assertThat(Stream.of("face.etched", "next.etched", "die.written", "die.etched")
                        .map(name -> p.read(name, "scrape element 3")))
                .containsExactly(0.0, 1.0, 4.0, 1.0);
        assertThat(p.read("face.etched", "scrape element 5")).isEqualTo(1);
    }

    @Test
    void oddsOfAPlayAreTheChanceThatItsSlotIsPicked() {
        assertThat(new Position().read("odds", "play ember in slot 1")).isEqualTo(4 / 6.0);
        assertThat(new Position("dice.number=[1, 2, blank, 1]").read("odds", "play ember in slot 1"))
                .isEqualTo(0.75);
        assertThat(new Position().take("scrape number 3").read("odds", "play ember in slot 2"))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "dice.blanks=tumble, 0.3333",
        "rules.styles.fire=anchor, 0.5",
        "rules.styles.fire=spread, 0.3333",
        "dice.blanks=miss, 0.1667",
        "dice.blanks=reland, 0.3333"
    })
    void oddsOfAnEtchCountItsAnchorButNotItsSpread(String change, double odds) {
        assertThat(new Position(change).read("odds", "etch ember on number 5")).isCloseTo(odds, within(1e-4));
    }

    @Test
    void oddsAllowForAnAnchorBehind() {
        Position p = new Position("rules.styles={fire: anchor}").take("etch ember on number 4");
        assertThat(p.read("odds", "etch mist on number 6")).isEqualTo(1 / 6.0);
        assertThat(p.read("odds", "etch mist on number 5")).isEqualTo(1 / 6.0);
        assertThat(p.read("odds", "scrape number 4")).isEqualTo(2 / 6.0);
    }

    @Test
    void knownMarksTheActionsThatAVisibleLandingComesTo() {
        assertThat(known(new Position(KNOWN).land(5, 2), "mist"))
                .containsExactly(
                        "play mist in slot 1", "etch mist on number 5", "etch mist on number 6", "scrape number 1");
        assertThat(known(new Position(KNOWN, "rules.styles={water: anchor}").land(5, 2), "mist"))
                .contains("etch mist on number 4");
        assertThat(known(new Position("rules.knownFace={dice: [element]}").land(5, 2), "mist"))
                .containsExactly("etch mist on element 2", "scrape element 3");
    }

    @Test
    void knownIsZeroWithoutTheRuleAndDoesNotForeseeASecondLanding() {
        assertThat(known(new Position().land(5, 2), "mist")).isEmpty();
        assertThat(known(new Position(KNOWN, "dice.blanks=reland").land(5, 2), "mist"))
                .containsExactly("etch mist on number 5");
        assertThat(new Position(KNOWN).roll(1, 1).read("known", "nudge number forward"))
                .isZero();
    }

    private static List<String> known(Position p, String card) {
        return p.legal("").stream()
                .filter(action ->
                        (action.contains(card) || action.startsWith("scrape")) && p.read("known", action) == 1)
                .toList();
    }

    @Test
    void aRerollIsExpectedToAddTheMeanOverTheLandings() {
        // Slot 1 is picked on 4 landings of 6. The element die shows fire on 1, and doubles ember's 3.
        Position position = new Position("rules.reroll={cost: 0}")
                .take("play ember in slot 1")
                .roll(3, 3);
        assertThat(position.read("expected", "reroll number")).isCloseTo(3 * 4 / 6.0, within(1e-12));
        assertThat(position.read("expected", "reroll element")).isZero();
        Position missing = new Position("rules.reroll={cost: 0}", "dice.blanks=miss")
                .take("play ember in slot 1")
                .roll(1, 1);
        assertThat(missing.read("expected", "reroll element")).isCloseTo(-3 * 5 / 6.0, within(1e-12));
    }

    @Test
    void copiesAreCountedByDieAndTheMultiplierIsKnownOnlyWithTheLanding() {
        Position position = new Position("rules.knownFace={dice: [element]}")
                .take("etch ember on element 2")
                .land(1, 3);

        assertThat(Stream.of(
                                "etch ember on element 4",
                                "etch ember on number 2",
                                "etch mist on number 2",
                                "scrape element 2")
                        .map(action -> (int) position.read("copies.here", action) + " "
                                + (int) position.read("copies.other", action)))
                .containsExactly("1 0", "0 1", "0 0", "1 0");
        assertThat(Stream.of("play mist in slot 1", "play ember in slot 1", "etch mist on element 4")
                        .map(action -> position.read("known.multiplier", action)))
                .containsExactly(2.0, 1.0, 1.0);
        Position unseen = new Position().land(1, 3);
        assertThat(unseen.read("known.multiplier", "play mist in slot 1")).isEqualTo(1);
    }
}
