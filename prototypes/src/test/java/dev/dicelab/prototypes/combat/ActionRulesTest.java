package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.game.PlayException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionRulesTest {
    @Test
    void actionsAreListedByVerbCardDieAndPlaceWithCopiesCountingOnce() {
        Position p =
                new Position("dice={number: [1, blank, 2], element: [blank, fire, blank, water]}", "rules.reroll={}");
        assertThat(p.legal(""))
                .containsExactly(
                        "play ember in slot 1",
                        "play ember in slot 2",
                        "play mist in slot 1",
                        "play mist in slot 2",
                        "etch ember on number 2",
                        "etch ember on element 1",
                        "etch ember on element 3",
                        "etch mist on number 2",
                        "etch mist on element 1",
                        "etch mist on element 3",
                        "scrape number 1",
                        "scrape number 3",
                        "scrape element 2",
                        "scrape element 4",
                        "roll");
        assertThat(p.take("roll").legal(""))
                .containsExactly(
                        "nudge number forward",
                        "nudge number back",
                        "nudge element forward",
                        "nudge element back",
                        "reroll number",
                        "reroll element",
                        "resolve");
    }

    @Test
    void aRuleThatIsLeftOutOrOffIsNotInTheGame() {
        Position p = new Position("rules={etch: off, scrape: off, nudge: off}");
        assertThat(p.legal("")).allMatch(action -> action.startsWith("play") || action.equals("roll"));
        assertThat(p.take("roll").legal("")).containsExactly("resolve");
        assertThat(p.game.rules()).isEmpty();
    }

    @Test
    void eachVerbCostsWhatItsRuleSays() {
        Position p = new Position(
                "energy.base=100", "rules={etch: {cost: 4}, scrape: {cost: 8}, nudge: {cost: 16}, reroll: {cost: 32}}");
        List<Integer> costs = new ArrayList<>();
        for (String action : List.of(
                "play ember in slot 1",
                "etch mist on number 2",
                "scrape element 1",
                "roll",
                "nudge number back",
                "reroll number")) {
            int before = p.has("energy");
            assertThat(p.read("cost", action)).isEqualTo(before - p.take(action).has("energy"));
            costs.add(before - p.has("energy"));
        }
        assertThat(costs).containsExactly(1, 2 + 4, 8, 0, 16, 32);
    }

    @Test
    void anActionThatCannotBePaidForIsNotLegal() {
        Position p = new Position("energy.base=1", "rules={etch: {cost: 1}, scrape: {cost: 2}, reroll: {cost: 2}}");
        assertThat(p.legal("")).containsExactly("play ember in slot 1", "play ember in slot 2", "roll");
        assertThat(p.take("roll").legal("")).containsExactly("resolve");
    }

    @ParameterizedTest
    @CsvSource({
        "etch, etch ember on number 2, false",
        "scrape, scrape number 1, false",
        "nudge, nudge number back, true",
        "reroll, reroll number, true"
    })
    void perTurnCoversBothDiceAndStartsAgainEachTurn(String verb, String action, boolean afterRoll) {
        Position p = new Position("rules." + verb + ".perTurn=1");
        assertThat((afterRoll ? p.take("roll") : p).take(action).legal(verb)).isEmpty();
        (afterRoll ? p : p.take("roll")).take("resolve");
        assertThat((afterRoll ? p.take("roll") : p).legal(verb)).isNotEmpty();
    }

    @Test
    void aCardGoesFromTheHandIntoAnEmptySlotOnly() {
        assertThat(new Position().take("play mist in slot 1").legal("play")).containsExactly("play ember in slot 2");
    }

    @Test
    void aScrapedCardIsGone() {
        Position p =
                new Position().take("etch mist on number 2", "scrape number 2").idle();
        assertThat(p.ring(Position.NUMBER)).isEqualTo("1 - 2 - - -");
        assertThat(p.hand()).containsExactly("ember", "ember");
    }

    @Test
    void scrapingStopsAtMinFacesWhichDefaultsToOne() {
        assertThat(new Position().take("scrape number 1").legal("scrape number"))
                .isEmpty();
        assertThat(new Position("rules.scrape.minFaces=2").legal("scrape"))
                .containsExactly("scrape element 1", "scrape element 3", "scrape element 6");
    }

    @Test
    void aNudgeTurnsToTheNearestWrittenFace() {
        assertThat(new Position().roll(1, 3).take("nudge element forward").shown())
                .containsExactly(1, 6);
        assertThat(new Position()
                        .roll(1, 1)
                        .take("nudge element back", "nudge number back")
                        .shown())
                .containsExactly(3, 6);
    }

    @Test
    void aNudgeOntoTheVeryFaceShownIsNotLegal() {
        assertThat(new Position("dice.number=[1, blank]").roll(1, 1).legal("nudge number"))
                .isEmpty();
        assertThat(new Position("dice.number=[1, 1]").roll(1, 1).legal("nudge number"))
                .hasSize(2);
        assertThat(new Position("dice.number=[1, blank]", "dice.blanks=miss")
                        .roll(2, 1)
                        .legal("nudge number"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"reroll, reroll number", "nudge, nudge number forward"})
    void aTurnThatNeverEndsIsAnErrorThatNamesTheRule(String verb, String description) {
        Position p = new Position("rules." + verb + ".cost=0").take("roll");
        int action = p.action(description);
        assertThatThrownBy(() -> IntStream.range(0, 10_000).forEach(i -> p.fight.apply(action)))
                .isInstanceOf(PlayException.class)
                .hasMessageContaining("rules." + verb);
    }

    @Test
    void theDefaultActionIsToRollAndThenToResolve() {
        Position p = new Position();
        assertThat(p.fight.describe(p.fight.defaultAction())).isEqualTo("roll");
        assertThat(p.take("roll").fight.describe(p.fight.defaultAction())).isEqualTo("resolve");
    }
}
