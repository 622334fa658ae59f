package dev.dicelab.prototypes;

import static dev.dicelab.testing.Fixtures.BATTLERS;
import static dev.dicelab.testing.Fixtures.BATTLER_NAMES;
import static dev.dicelab.testing.Fixtures.DECK;
import static dev.dicelab.testing.Fixtures.EVERY_MECHANIC;
import static dev.dicelab.testing.Fixtures.POOL;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Fixtures.SLOTS;
import static dev.dicelab.testing.Studies.cell;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.conformance.Conformance;
import dev.dicelab.core.conformance.Promise;
import dev.dicelab.core.game.Game;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.testing.Fixtures;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What any game must do under random play. Every built-in prototype is checked, so a new one is too. */
class ConformanceTest {
    static Stream<String> prototypes() {
        return Stream.concat(
                Fixtures.builtInPrototypes(),
                Stream.of(
                        EVERY_MECHANIC,
                        SAMPLES + "fight-everything.yaml",
                        "{extends: v28, dice: {blanks: miss}, rules: {reroll: {cost: 1}, resolution: both-match}}",
                        "{extends: v28, dice: {blanks: reland}, rules: {reroll: {cost: 1}, knownFace: {dice: [element]}}}",
                        "{extends: v26, hero: {hand: 0}, enemy: {order: weighted}}",
                        SAMPLES + "match-loaded.yaml",
                        "{extends: match, scoring: {threePairs: 750, openingMinimum: 350}, seats: {second: {dice: [odd, tengris, tengris, pie, fair, odd]}}}",
                        "{extends: match, maxTurns: 3}"));
    }

    static Stream<String> battlers() {
        return Stream.concat(
                Stream.of(DECK, POOL, SLOTS, Fixtures.POOL_MAP, Fixtures.ACT),
                BATTLER_NAMES.stream().map(name -> BATTLERS + name + ".yaml"));
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void everyPromiseIsShownToBeKept(String prototype) {
        Game game = cell(prototype, "random").moves();
        assertThat(Conformance.examine(game))
                .hasSize(8)
                .allSatisfy(promise -> assertThat(promise.verdict())
                        .as(promise.name() + ": " + promise.evidence())
                        .isEqualTo(Promise.Verdict.PASS));
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void playingAllocatesNothing(String prototype) {
        Cell cell = cell(prototype, "competent");
        Batch batch = cell.newBatch(null);
        int games = prototype.contains("battlers") || prototype.equals(Fixtures.ACT) ? 400 : 4000;
        double[] rows = new double[games * cell.game().measures().size()];
        batch.play("1", 0, games, rows);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        batch.play("1", 0, games, rows);
        // The smallest object takes 16 bytes.
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(games);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("battlers")
    void soItIsWithDecksAndPools(String prototype) {
        everyPromiseIsShownToBeKept(prototype);
        playingAllocatesNothing(prototype);
    }
}
