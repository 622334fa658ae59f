package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceRulesTest {
    /** Four standard errors of a share of 20,000. */
    private static final double NOISE = 0.0142;

    @Test
    void aDieLandsOnEveryFaceEqually() {
        var shares = new Position("dice.blanks=miss")
                .shares(p -> p.take("roll").shown().get(0));
        assertThat(shares)
                .hasSize(6)
                .allSatisfy((face, share) -> assertThat(share).isCloseTo(1 / 6.0, within(NOISE)));
    }

    @Test
    void fromABlankADieTumblesForwardAndWrapsRound() {
        assertThat(new Position().roll(2, 4).shown()).containsExactly(3, 6);
        assertThat(new Position().roll(4, 3).shown()).containsExactly(1, 3);
    }

    @Test
    void scrapingHandsAFacesChanceToTheNext() {
        Position p = new Position();
        assertThat(p.read("odds", "scrape element 6")).isEqualTo(3 / 6.0);
        assertThat(p.take("scrape element 3").read("odds", "scrape element 6")).isEqualTo(5 / 6.0);
    }

    @Test
    void etchingTakesChanceFromTheNext() {
        Position p = new Position().take("etch ember on element 5");
        assertThat(p.read("odds", "scrape element 5")).isEqualTo(2 / 6.0);
        assertThat(p.read("odds", "scrape element 6")).isEqualTo(1 / 6.0);
    }

    @Test
    void underMissABlankNumberFacePicksNoCard() {
        assertThat(new Position("dice.blanks=miss")
                        .take("play ember in slot 1", "play ember in slot 2")
                        .finish(2, 1)
                        .dealt())
                .isZero();
    }

    @Test
    void underMissABlankElementFaceStillLetsTheCardFireOnce() {
        assertThat(new Position("dice.blanks=miss")
                        .take("play ember in slot 1")
                        .finish(1, 2)
                        .dealt())
                .isEqualTo(3);
        assertThat(new Position("dice.blanks=miss", "rules.resolution=both-match")
                        .take("play ember in slot 1")
                        .finish(1, 2)
                        .dealt())
                .isZero();
    }

    @Test
    void underRelandTheWrittenFacesAreEquallyLikely() {
        var shares = new Position("dice.blanks=reland")
                .shares(p -> p.take("roll").shown().get(1));
        assertThat(shares)
                .containsOnlyKeys(1, 3, 6)
                .allSatisfy((face, share) -> assertThat(share).isCloseTo(1 / 3.0, within(NOISE)));
    }

    @Test
    void aFaceEtchedThisTurnIsLive() {
        assertThat(new Position()
                        .land(4, 3)
                        .take("etch ember on number 5", "roll", "resolve")
                        .dealt())
                .isEqualTo(3);
    }

    @Test
    void aRerollLandsOneDieAgainAndSettlesIt() {
        var shares = new Position("rules.reroll={cost: 1}")
                .shares(p -> p.roll(3, 3).take("reroll number").shown());
        assertThat(shares).containsOnlyKeys(List.of(1, 3), List.of(3, 3));
        assertThat(shares.get(List.of(1, 3))).isCloseTo(4 / 6.0, within(NOISE));
    }

    @Test
    void anExtraRerollOrRolledEffectDoesNotShiftLaterTurns() {
        Function<Boolean, List<Object>> later = extra -> {
            Position p = Position.withEmber(
                    "[{heal: 3d6}]",
                    "rules.reroll={}",
                    "hero.hp=9999",
                    "enemy.order=weighted",
                    "enemy.intents=[{effects: [{damage: 1d20}]}, {effects: [{damage: 2d8}]}]");
            p.take(
                    extra
                            ? new String[] {
                                "etch ember on number 2",
                                "scrape number 1",
                                "scrape number 3",
                                "roll",
                                "reroll element",
                                "reroll number"
                            }
                            : new String[] {"roll"});
            List<Object> seen = new ArrayList<>();
            for (int turn = 0; turn < 20; turn++) {
                p.set("hero.hp", 9999).take("resolve");
                seen.add(List.of(
                        p.has("hero.hp"),
                        p.fight.board.dice.rings[0].landing(),
                        p.take("roll").shown().get(1),
                        p.take("reroll element").shown().get(1)));
            }
            return seen;
        };
        assertThat(later.apply(true)).isEqualTo(later.apply(false));
    }

    @Test
    void spreadAlsoWritesTheNextFaceIfBlankAndTheCopyDoesNotSpread() {
        Position p =
                new Position("rules.styles={fire: spread}").take("etch ember on number 4", "etch ember on element 2");
        assertThat(p.ring(Position.NUMBER)).isEqualTo("1 - 2 [ember] [ember] -");
        assertThat(p.ring(Position.ELEMENT)).isEqualTo("fire [ember] water - - earth");
        assertThat(p.take("scrape number 4").ring(Position.NUMBER)).isEqualTo("1 - 2 - [ember] -");
    }

    @Test
    void erodeBlanksTheBaseFaceBehindFreeAndOutsidePerTurn() {
        Position p =
                new Position("rules.styles={water: erode}", "rules.scrape.perTurn=1").take("etch mist on element 2");
        assertThat(p.ring(Position.ELEMENT)).isEqualTo("- [mist] water - - earth");
        assertThat(p.has("energy")).isEqualTo(8);
        assertThat(p.legal("scrape")).isNotEmpty();
    }

    @Test
    void erodeSparesAnEtchedFace() {
        assertThat(new Position("rules.styles={water: erode}")
                        .take("etch ember on element 4", "etch mist on element 5")
                        .ring(Position.ELEMENT))
                .isEqualTo("fire - water [ember] [mist] earth");
    }

    @ParameterizedTest
    @CsvSource({"2, - [mist] 2 - - -", "3, 1 [mist] 2 - - -"})
    void erodeCountsTheNewFaceTowardMinFaces(int minFaces, String ring) {
        assertThat(new Position("rules.styles={water: erode}", "rules.scrape.minFaces=" + minFaces)
                        .take("etch mist on number 2")
                        .ring(Position.NUMBER))
                .isEqualTo(ring);
    }

    @Test
    void aNudgeOntoDriftIsFreeButCountsTowardPerTurn() {
        Position p = new Position("rules.styles={fire: drift}", "energy.base=1", "rules.nudge.perTurn=1")
                .take("etch ember on number 2")
                .roll(1, 1);
        assertThat(p.legal("nudge")).containsExactly("nudge number forward");
        assertThat(p.read("cost", "nudge number forward")).isZero();
        Position rich = new Position("rules.styles={fire: drift}", "rules.nudge.perTurn=1")
                .take("etch ember on number 2")
                .roll(1, 1);
        assertThat(rich.take("nudge number forward").legal("nudge")).isEmpty();
        assertThat(rich.has("energy")).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({"4, 4", "5, 4", "6, 1"})
    void anchorCatchesOnlyTheBlankJustForward(int landing, int shown) {
        assertThat(new Position("rules.styles={fire: anchor}")
                        .take("etch ember on number 4")
                        .roll(landing, 1)
                        .shown()
                        .get(0))
                .isEqualTo(shown);
    }

    @Test
    void anchorWorksOnlyWhereBlanksTumble() {
        assertThat(new Position("rules.styles={fire: anchor}", "dice.blanks=miss")
                        .take("etch ember on number 4")
                        .roll(5, 1)
                        .shown()
                        .get(0))
                .isEqualTo(5);
        var shares = new Position("rules.styles={fire: anchor}", "dice.blanks=reland")
                .shares(p -> p.take("etch ember on number 4").roll(5, 1).shown().get(0));
        assertThat(shares.get(4)).isCloseTo(1 / 3.0, within(NOISE));
    }

    @Test
    void baseFacesHaveNoStyle() {
        assertThat(new Position("rules.styles={fire: anchor}")
                        .roll(1, 2)
                        .shown()
                        .get(1))
                .isEqualTo(3);
        assertThat(new Position("rules.styles={water: drift}").roll(1, 1).read("cost", "nudge element forward"))
                .isEqualTo(2);
    }

    @Test
    void theGateOpensOnceAtTheFirstUpkeepAtOrBelowItsShare() {
        Position p = new Position("rules.gate={enemyHp: 0.29}");
        p.set("enemy.hp", 30);
        assertThat(p.idle().ring(Position.ELEMENT)).doesNotContain("wild");
        p.set("enemy.hp", 29);
        assertThat(p.ring(Position.ELEMENT)).doesNotContain("wild");
        assertThat(p.idle().ring(Position.ELEMENT)).isEqualTo("fire wild water - - earth");
        assertThat(p.idle().ring(Position.ELEMENT)).isEqualTo("fire wild water - - earth");
        assertThat(p.read("face.etched", "scrape element 2")).isZero();
    }

    @Test
    void withNoBlankTheGateIsSpentAllTheSame() {
        Position p = new Position("rules.gate={enemyHp: 100%}", "dice.element=[fire, water]");
        assertThat(p.take("scrape element 1").idle().ring(Position.ELEMENT)).isEqualTo("- water");
    }

    @Test
    void aKnownLandingIsVisibleFromTheRollBeforeIt() {
        Position p = new Position("rules.knownFace={dice: [number]}", "rules.reroll={}");
        Fight imagined = (Fight) p.game.newState();
        Set<Integer> elementLandings = new HashSet<>();
        for (int turn = 0; turn < 20; turn++) {
            p.take("roll").fight.imagine(imagined, turn);
            elementLandings.add(imagined.board.dice.rings[1].landing() - p.fight.board.dice.rings[1].landing());
            assertThat(p.take("reroll number", "resolve")
                            .fight
                            .board
                            .dice
                            .rings[0]
                            .landing())
                    .isEqualTo(imagined.board.dice.rings[0].landing());
        }
        assertThat(elementLandings).hasSizeGreaterThan(3);
    }
}
