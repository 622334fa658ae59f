package dev.dicelab.prototypes.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Leanings;
import dev.dicelab.core.hunt.Practice;
import dev.dicelab.core.hunt.Yardstick;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.testing.Studies;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SparringTest {
    /** One swing a turn, against an enemy that strikes for 4. */
    private static final String FIGHT = "{game: combat, hero: {hp: 10, hand: 1}, energy: {base: 1},"
            + " cards: {swing: {cost: 1, effects: [{damage: 6}]}}, enemy: {hp: 10, intents: [{effects: [{damage: 4}]}]}}";

    private static Drafted game(String prototype, String... changes) {
        return (Drafted) Studies.cell(prototype, "random", changes).moves();
    }

    private static Practice.Round spar(Drafted game, int turns) {
        Practice practice = new Practice(game, new Yardstick(turns, 2), Set.of());
        practice.learn(Leanings.NONE, 200, 1);
        return practice.mean(8, 2);
    }

    @Test
    void anEnemyThatFallsIsFollowedByAFreshOneAndOverkillIsLost() {
        // Each enemy takes 6 and then 4, and strikes once in between.
        Practice.Round round = spar(game(FIGHT, "hero.hp=100"), 6);
        assertThat(round.dealt()).isEqualTo(30);
        assertThat(round.lost()).isEqualTo(12);
        assertThat(round.swing()).isEqualTo(30 - 2 * 12);
    }

    @Test
    void aHeroWhoFallsStandsUpAndKeepsWhatWasBuilt() {
        // The hero loses 4, 4 and 2, twice over. The swings deal 6 to 11.
        Practice.Round round =
                spar(game(FIGHT, "enemy.hp=1000", "cards.swing.effects=[{damage: 6}, {strength: 1}]"), 6);
        assertThat(round.lost()).isEqualTo(20);
        assertThat(round.dealt()).isEqualTo(6 + 7 + 8 + 9 + 10 + 11);
    }

    @Test
    void sparringEndsAtThePrototypesOwnLimitOnTurns() {
        assertThat(spar(game(FIGHT, "enemy.hp=1000", "maxTurns=3"), 6).dealt()).isEqualTo(18);
    }

    @Test
    void aDudIsDrawnJustWhenItsCardWouldBe() {
        Drafted whole = game("v26");
        Build build = Build.EMPTY.with("spark", 3).with("torrent", 4).with("tremor", 5);
        List<String> with = draws(whole.with(build));
        assertThat(with).contains("torrent", "spark", "tremor");
        assertThat(draws(whole.with(build.lacking(List.of("torrent")))))
                .isEqualTo(with.stream()
                        .map(card -> card.replace("torrent", "dud 3"))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Twin Strike", "Dr. No", "E=mc2", "off, 'again'"})
    void theChangesOfABuildCanBeTypedWhateverItsCardsAreCalled(String name) {
        String card = "cards={\"" + name + "\": {cost: 1, copies: 0, effects: [{damage: 1}]}}";
        Change change = game(FIGHT, card)
                .changesFor(Build.EMPTY.with("swing", 1).with(name, 2))
                .get(0);
        assertThat(game(FIGHT, card, change.path() + "=" + YamlWriter.inline(change.value()))
                        .pieces())
                .anyMatch(piece -> piece.name().equals(name) && piece.held() == 2);
    }

    private static List<String> draws(Drafted game) {
        List<String> names = ((Carded) game).cards();
        List<String> drawn = new ArrayList<>();
        GameState state = game.newState();
        state.listen((event, card, second, third) -> {
            if (game.events().get(event).name().equals("draw")) {
                drawn.add(names.get(card));
            }
        });
        state.start(5);
        while (state.outcome() == Outcome.PLAYING) {
            state.apply(state.defaultAction());
        }
        return drawn;
    }

    @Test
    void theHunterLearnsToLeaveATrapInTheHand() {
        Drafted game = game(
                FIGHT,
                "enemy.hp=1000",
                "hero={hp: 1000, hand: 2}",
                "cards.pact={cost: 1, effects: [{damage: 9}, {lose: {hp: 20}}]}");
        assertThat(new Practice(game, new Yardstick(6, 2), Set.of()).mean(8, 2).lost())
                .isGreaterThan(6 * 4);
        Practice practice = new Practice(game, new Yardstick(6, 2), Set.of());
        practice.learn(Leanings.NONE, 600, 1);
        assertThat(practice.mean(8, 2).lost()).isEqualTo(6 * 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cost: 1, effects: [{damage: 7}]                | true
            cost: 0, effects: [{damage: 6}]                | true
            cost: 1, effects: [{damage: 6}, {block: 1}]    | true
            cost: 1, effects: [{damage: 6}]                | false
            cost: 2, effects: [{damage: 60}]               | false
            cost: 1, effects: [{damage: 1d20}]             | false
            cost: 1, exhaust: true, effects: [{damage: 9}] | false
            cost: 1, tags: [axe], effects: [{damage: 9}]   | false
            cost: 1, perTurn: 1, effects: [{damage: 9}]    | false
            cost: 1, if: turn > 2, effects: [{damage: 9}]  | false
            cost: 1, effects: [{damage: 9}, {lose: {hp: 1}}] | false
            cost: 1, effects: [{damage: 9}, {weak: 1, to: self}] | false
            cost: 1, effects: [{damage: 9}, {doom: 1}]     | false
            """)
    void aCardIsPrintedAsBetterOnlyIfItIsNoWorseInAnyRespect(String card, boolean better) {
        Drafted game = game(FIGHT, "statuses.doom={}", "cards.other={copies: 0, " + card + "}");
        assertThat(game.betters().getOrDefault("swing", List.of())).isEqualTo(better ? List.of("other") : List.of());
    }
}
