package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.ofDeck;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is found by running the engine on a copy. */
class LookaheadTest {
    private static final String HIT = "hit: {cost: 1, effects: [{damage: 10}]}";

    /** The signs of each position that a move leads to, with its chance, and with 1 under "over" if it ends the game. */
    private static List<Map<String, Double>> afterstates(Position p, String move) {
        return afterstates(p, p.game.newScout(), move);
    }

    private static List<Map<String, Double>> afterstates(Position p, Scout scout, String move) {
        List<Sign> names = p.game.signs();
        List<Map<String, Double>> seen = new ArrayList<>();
        scout.afterstates(p.fight, p.action(move), 0, (after, signs, chance) -> {
            Map<String, Double> own =
                    new HashMap<>(Map.of("chance", chance, "over", after.outcome() == Outcome.PLAYING ? 0.0 : 1.0));
            IntStream.range(0, after.outcome() == Outcome.PLAYING ? signs.length : 0)
                    .forEach(i -> own.put(names.get(i).name(), Math.round(signs[i] * 1000) / 1000.0));
            seen.add(own);
        });
        return seen;
    }

    private static List<List<Double>> columns(List<Map<String, Double>> rows, String... names) {
        return rows.stream().map(row -> Stream.of(names).map(row::get).toList()).toList();
    }

    @Test
    void incomingIncludesPassivesAndEveryEnemy() {
        Position p = ofDeck(
                HIT,
                "enemy=off",
                "enemies={a: {hp: 9, intents: [{effects: [{damage: 4}, {vulnerable: 1}]}]},"
                        + " b: {hp: 9, intents: [{effects: [{damage: 6}]}], passives: {rage: {on: turnStart, effects: [{strength: 2}]}}}}");
        assertThat(p.read("incoming")).isEqualTo(4 + 12);
        assertThat(p.take("play hit").read("target.incoming", "target b")).isEqualTo(12);
    }

    @Test
    void incomingFollowsEachRolledOutcomeByItself() {
        Position p =
                ofDeck(HIT, intent("[{rows: [{effects: [{vulnerable: 1}]}, {weight: 3, effects: []}]}, {damage: 8}]"));
        assertThat(p.read("incoming")).isEqualTo(12 / 4.0 + 8 * 3 / 4.0);
    }

    @Test
    void aMoveIsTriedWithAllThatItSetsOffAndChangesNothing() {
        Position p = ofDeck(
                "bash: {cost: 1, effects: [{damage: 10}, {weak: 2}, {strength: 1}, {draw: 2}, {energy: 1}]}",
                "enemy.start={block: 3, thorns: 1}",
                intent("[{damage: 8}]"));
        assertThat(Stream.of("damage", "broken", "kills", "saved", "lasting", "passing", "draw", "energy")
                        .map(figure -> p.read("move." + figure, "play bash")))
                .containsExactly(7.0, 3.0, 0.0, 2.0 - 1, 1.0, 2.0, 2.0, 1.0);
        assertThat(List.of(p.dealt(), p.has("energy"), p.has("hero.hp"))).containsExactly(0, 3, 50);
    }

    @Test
    void blockIsWorthSomethingEvenAgainstABlowThatWouldKillAnyway() {
        assertThat(ofDeck("guard: {cost: 1, effects: [{block: 5}]}", intent("[{damage: 70}]"))
                        .read("move.saved", "play guard"))
                .isEqualTo(5);
    }

    @Test
    void anAfterstateStopsBeforeTheDrawAndForksAtATable() {
        Position p = ofDeck(
                HIT
                        + ", luck: {cost: 1, innate: true, effects: [{draw: 1}, {rows: [{effects: [{damage: 2}]}, {weight: 3, effects: []}]}]}",
                "hero.hand=1");
        assertThat(columns(
                        afterstates(p, "play luck"), "chance", "enemy1.hp", "owed.cards", "hand.hit", "turn.planning"))
                .containsExactly(List.of(0.25, 0.98, 1.0, 0.0, 1.0), List.of(0.75, 1.0, 1.0, 0.0, 1.0));
    }

    @Test
    void theAfterstateOfAPlayIntoASlotHasItsDiceInTheAir() {
        // The slot comes up 4 times in 6, and a chance counts double.
        assertThat(columns(
                        afterstates(new Position(), "play ember in slot 1"), "chance", "turn.rolling", "slotted.ember"))
                .containsExactly(List.of(1.0, 1.0, 1.333));
    }

    @Test
    void whatWillFireIsWeighedByItsChanceWithANudgeAndWithout() {
        // Picked 4 times in 6, and matched once in 6. A nudge reaches the slot, or else the match.
        assertThat(columns(
                        afterstates(new Position(), "play ember in slot 1"),
                        "lasting.damage",
                        "now.damage",
                        "now.near.damage"))
                .containsExactly(List.of(0.0, 1.556, 1.722));
        // It shows once in 6, and each of its neighbours twice.
        assertThat(columns(
                        afterstates(new Position(), "etch ember on element 4"),
                        "shown.ember",
                        "shown.near.ember",
                        "lasting.damage",
                        "now.damage",
                        "fire.odds"))
                .containsExactly(List.of(0.333, 0.833, 0.333, 0.333, 0.667));
    }

    @ParameterizedTest
    @ValueSource(strings = {"v27", "v28"})
    void aScoutThatHasSeenOtherDiceGivesTheSignsOfANewOne(String prototype) {
        Position p = Position.builtIn(prototype, "hero.hand=4", "energy={base: 4}");
        Scout old = p.game.newScout();
        Random luck = new Random(1);
        for (int move = 0; move < 150; move++) {
            if (p.fight.outcome() != Outcome.PLAYING) {
                p.fight.start(move);
            }
            List<String> legal = p.legal("");
            legal.forEach(each -> old.afterstates(p.fight, p.action(each), 0, (after, signs, chance) -> {}));
            String taken = legal.get(luck.nextInt(legal.size()));
            assertThat(afterstates(p, old, taken)).isEqualTo(afterstates(p, taken));
            p.take(taken);
        }
    }

    @Test
    void aBlowThatMayKillIsSeenInEveryWay() {
        List<Map<String, Double>> seen = afterstates(ofDeck(HIT, "hero.hp=4", intent("[{damage: 1d4+1}]")), "end");
        assertThat(columns(seen, "chance", "over"))
                .containsExactly(List.of(0.25, 0.0), List.of(0.25, 0.0), List.of(0.25, 1.0), List.of(0.25, 1.0));
        assertThat(seen.get(0)).containsEntry("hero.hp", 0.5);
    }
}
