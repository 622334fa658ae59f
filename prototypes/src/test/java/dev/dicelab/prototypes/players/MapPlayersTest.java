package dev.dicelab.prototypes.players;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.testing.Fixtures;
import dev.dicelab.testing.Studies;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The players on a map. */
class MapPlayersTest {
    /**
     * The boss needs 18 damage in two turns of one card each. Only one plan gets there: the mine for its gold, the pick
     * and not the club that looks better, the twig removed, and the pick upgraded. Any other choice loses.
     */
    private static final String PLAN = """
            {game: combat, hero: {hp: 10, hand: 1}, energy: {base: 1},
             cards: {twig: {cost: 1, rarity: starter, effects: [{damage: 1}]},
               club: {cost: 1, rarity: common, effects: [{damage: 7}], upgrade: {effects: [{damage: 8}]}},
               pick: {cost: 1, rarity: common, effects: [{damage: 6}], upgrade: {effects: [{damage: 9}]}}},
             run: {keep: {hp: true, deck: true}, floors: [hoard, [mine, spa], shop, camp, lair], rooms: {
               hoard: {rewards: {cards: 2}}, mine: {gold: 10}, spa: {effects: [{heal: 5}]}, shop: {removal: 10},
               camp: {choices: {sleep: [{heal: 5}], smith: [{upgrade: 1}]}},
               lair: {encounters: {boss: {hp: 18, intents: [{effects: [{damage: 5}]}]}}}}}}""";

    private static JsonNode winRate(String prototype, String keys) {
        return Studies.metrics("run: " + prototype + ", " + keys).get("winRate");
    }

    @Test
    void theExpertLearnsAPlanThatTakesEveryKindOfChoice() {
        String expert = "games: 400, policy: expert, set: {policy.fights: 3000, policy.trainings: 2";

        assertThat(winRate(PLAN, expert + "}").get("value").asDouble()).isEqualTo(1);
        // By chance: 1/3 × 1/2 × 1/2 × 1/2 × 1/2 = 1/48.
        assertThat(winRate(PLAN, expert + ", policy.wander: true}").get("value").asDouble())
                .isLessThan(0.06);
    }

    @Test
    void aScriptCanMakeEachOfThem() {
        assertThat(winRate(PLAN, """
                games: 50, policy: {policy: script, rules: [
                  {do: go, if: room.is.mine}, {do: pick, if: card.is.pick or item.is.smith}, {do: buy, if: item.removals > 0},
                  {do: remove, best: -card.damage}, {do: upgrade, best: upgraded.damage - card.damage}, {do: play}]}""").get("value").asDouble()).isEqualTo(1);
    }

    @Test
    void competentWinsTheExampleWithinItsBand() {
        JsonNode wins = winRate(Fixtures.ACT, "policy: competent, games: 1000");

        assertThat(wins.get("low").asDouble()).isGreaterThan(0.1);
        assertThat(wins.get("high").asDouble()).isLessThan(0.4);
    }

    @Tag("slow")
    @Test
    void onTheExampleTheExpertClearlyBeatsTheScriptAndItselfChoosingAtRandom() {
        String expert = "games: 500, policy: expert, set: {policy.fights: 1500, policy.trainings: 3";
        double learnt = winRate(Fixtures.ACT, expert + "}").get("low").asDouble();

        assertThat(learnt)
                .isGreaterThan(winRate(Fixtures.ACT, expert + ", policy.wander: true}")
                        .get("high")
                        .asDouble());
        assertThat(learnt)
                .isGreaterThan(winRate(Fixtures.ACT, "games: 500, policy: competent")
                        .get("high")
                        .asDouble());
    }
}
