package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Outcome;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunRulesTest {
    /** Three enemies that ember kills at a blow. Each hits for 4. */
    private static Position run(String... changes) {
        String enemy = "{hp: 3, intents: [{effects: [{damage: 4}]}]}";
        return new Position(Stream.concat(
                        Stream.of(
                                "enemy=off",
                                "cards.gem={element: earth, cost: 4, copies: 0, effects: [{damage: 9}]}",
                                "run={keep: {hp: true, deck: true, dice: true}, encounters: {a: E, b: E, c: E}}"
                                        .replace("E", enemy)),
                        Stream.of(changes))
                .toArray(String[]::new));
    }

    @Test
    void aFightCanStartMidRun() {
        Position table = Position.withEmber(
                "[{heal: 30}]",
                "hero={hp: 40, maxHp: 60}",
                "dice.element=[fire, {card: mist}, water]",
                "cards.mist.copies=0");
        assertThat(table.ring(Position.ELEMENT)).isEqualTo("fire [mist] water");
        assertThat(table.hand()).containsExactly("ember", "ember");
        assertThat(table.roll(1, 2).read("shown.block")).isEqualTo(5);
        assertThat(table.take("resolve").fireEmber().has("hero.hp")).isEqualTo(60);
        assertThat(table.measure("hpLost")).isEqualTo(-20);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{}|46|[mist]|ember ember gem gem",
                "{hp: false}|50|[mist]|ember ember gem gem",
                "{dice: false}|46|-|ember ember mist gem gem",
                "{dice: off}|46|-|ember ember mist gem gem",
                "{deck: false}|46|[mist]|ember ember mist gem"
            })
    void whatIsKeptReachesTheThirdFight(String keep, int hp, String face, String hand) {
        Position table = run("run.keep=" + keep, "run.rewards.gem={card: gem}");
        table.take("etch mist on element 2")
                .finish(1, 1)
                .fireEmber()
                .take("pick gem")
                .fireEmber()
                .take("pick gem");
        assertThat(table.has("hero.hp")).isEqualTo(hp);
        assertThat(table.ring(Position.ELEMENT)).startsWith("fire " + face + " water");
        assertThat(String.join(" ", table.hand())).isEqualTo(hand);
    }

    @Test
    void theMeasuresCoverTheWholeRun() {
        // 2 + 1 + 2 turns, 4 HP lost in each of two fights, and 2 + 3 + 1 + 3 + 1 + 2 + 3 decisions.
        Position table = run("run.keep.hp=false", "run.rewards.gem={card: gem}");
        table.idle().fireEmber().take("skip").fireEmber().take("skip").idle().fireEmber();
        assertThat(table.fight.outcome()).isEqualTo(Outcome.WIN);
        assertThat(Stream.of("won", "fightsWon", "turns", "damage", "hpLost", "hpLeft", "actions")
                        .map(table::measure))
                .containsExactly(1.0, 3.0, 5.0, 9.0, 8.0, 46.0, 15.0);
    }

    @Test
    void aLossOrATimeoutEndsTheRun() {
        Position lost = run("hero.hp=4").fireEmber().idle();
        assertThat(lost.fight.outcome()).isEqualTo(Outcome.LOSS);
        assertThat(Stream.of("won", "fightsWon", "margin").map(lost::measure)).containsExactly(0.0, 1.0, -6.0);
        assertThat(run("maxTurns=2").idle().fireEmber().idle().idle().fight.outcome())
                .isEqualTo(Outcome.TIMEOUT);
    }

    @Test
    void onlyWhatLastsTheRunOutlivesAFight() {
        Position table = run(
                "counters={gold: {lasts: run}, heat: {}}",
                "hero.passives.each={on: play, effects: [{gold: 2, heat: 2, dexterity: 2}]}",
                "hero.passives.twice={on: fightStart, perRun: 2, effects: [{gold: 10}]}",
                "hero.passives.once={on: turnStart, perFight: 1, effects: [{gold: 100}]}");
        table.idle().fireEmber().fireEmber();
        assertThat(Stream.of("hero.gold", "hero.heat", "hero.dexterity").map(table::read))
                .containsExactly(324.0, 0.0, 0.0);
    }

    @Test
    void aRewardsEffectsFireAsTheNextFightStartsAndScriptsSeeThem() {
        Position table = run("run.rewards={rest: {effects: [{heal: 3, strength: 1}]}, gem: {card: gem}}")
                .idle()
                .fireEmber();
        assertThat(table.read("card.heal", "pick rest")).isEqualTo(3);
        assertThat(Stream.of("card.damage", "card.cost", "card.is.gem", "card.is.fire")
                        .map(name -> table.read(name, "pick gem")))
                .containsExactly(9.0, 4.0, 1.0, 0.0);
        table.take("pick rest");
        assertThat(table.has("hero.hp")).isEqualTo(50 - 4 + 3);
        assertThat(table.has("hero.strength")).isEqualTo(1);
        assertThat(table.fireEmber().take("skip").has("hero.strength")).isZero();
    }

    @Test
    void anOfferIsDrawnByWeightWithoutRepeats() {
        Position table = run(
                "run.offer=2",
                "run.rewards={a: {card: gem, weight: 2}, b: {card: gem}, c: {card: gem}, d: {card: gem, weight: 0}}");
        Map<String, Double> shares = table.shares(
                each -> String.join("", each.fireEmber().legal("pick")).replace("pick ", ""));
        // a first is 1/2, then b or c evenly; b first is 1/4, then a in 2 of 3.
        Map<String, Double> chances =
                Map.of("ab", 1 / 4.0, "ac", 1 / 4.0, "ba", 1 / 6.0, "ca", 1 / 6.0, "bc", 1 / 12.0, "cb", 1 / 12.0);
        assertThat(shares)
                .containsOnlyKeys(chances.keySet())
                .allSatisfy((offer, share) -> assertThat(share).isCloseTo(chances.get(offer), within(0.0142)));
        assertThat(table.fight.describe(table.fight.defaultAction()))
                .isEqualTo(table.legal("pick").get(0));
    }

    @Test
    void aLaterFightAndItsOfferHaveTheSameLuckHoweverLongTheFirstTook() {
        Position table = run("run.offer=1", "run.rewards={a: {card: gem}, b: {card: gem}, c: {card: gem}}");
        Set<List<Object>> seen = new HashSet<>();
        for (int seed = 0; seed < 50; seed++) {
            table.fight.start(seed);
            List<Object> quick = List.of(
                    table.fireEmber().legal("pick"), table.take("skip", "roll").shown());
            table.fight.start(seed);
            assertThat(List.of(
                            table.idle().idle().fireEmber().legal("pick"),
                            table.take("skip", "roll").shown()))
                    .isEqualTo(quick);
            seen.add(quick);
        }
        assertThat(seen).hasSizeGreaterThan(6);
    }

    @Test
    void aRunRaisesItsEvents() {
        Position table = run("run.rewards.gem={card: gem}");
        List<String> heard = table.hear("fightStart", "fightEnd", "offer", "intent");
        table.idle().fireEmber().take("pick gem");
        assertThat(heard)
                .containsExactly("intent[0]", "fightEnd[0, 1, 46]", "offer[0]", "fightStart[1, 46]", "intent[0]");
    }
}
