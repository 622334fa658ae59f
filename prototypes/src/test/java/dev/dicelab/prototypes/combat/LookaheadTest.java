package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.ofDeck;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is found by running the engine on a copy. */
class LookaheadTest {
    private static final String HIT = "hit: {cost: 1, effects: [{damage: 10}]}";

    private static Map<String, Double> inputs(Position p, View view) {
        return p.game.inputs().stream()
                .collect(Collectors.toMap(
                        Variable::name, input -> input.reading().read(view, Actions.NONE)));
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
        List<List<Double>> seen = new ArrayList<>();
        p.game.afterstates(p.fight, p.action("play luck"), (after, chance) -> {
            Map<String, Double> inputs = inputs(p, after);
            seen.add(List.of(
                    chance,
                    inputs.get("enemy1.hp"),
                    inputs.get("owed.cards"),
                    inputs.get("hand.hit"),
                    inputs.get("discard.luck")));
        });
        assertThat(seen).containsExactly(List.of(0.25, 98.0, 1.0, 0.0, 1.0), List.of(0.75, 100.0, 1.0, 0.0, 1.0));
    }

    @Test
    void theAfterstateOfARollHasItsDiceInTheAir() {
        Position p = new Position().take("play ember in slot 1");
        List<Map<String, Double>> seen = new ArrayList<>();
        p.game.afterstates(p.fight, p.action("roll"), (after, chance) -> seen.add(inputs(p, after)));
        assertThat(seen)
                .singleElement()
                .satisfies(inputs -> assertThat(inputs)
                        .containsEntry("number.rolling", 1.0)
                        .containsEntry("shown.damage", 0.0)
                        .containsEntry("slotted.ember", 4 / 6.0));
    }
}
