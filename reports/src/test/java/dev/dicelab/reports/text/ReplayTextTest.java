package dev.dicelab.reports.text;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.factory;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.named;
import static dev.dicelab.testing.Studies.replay;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dicelab.lab.replay.SavedReplay;
import dev.dicelab.lab.results.ReplayResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays as they are told, and saved games as they are verified. */
class ReplayTextTest {
    private static final Path PLAYTHROUGHS = Path.of("src/test/resources/playthroughs");

    /** One face on each die, so nothing is left to luck. The enemy starts with Block 2 and Thorns 1. */
    private static final String BY_HAND = """
            {game: combat, name: Sums, slots: 1, hero: {hp: 20, hand: 0}, energy: {base: 0}, maxTurns: 1,
             dice: {number: [{card: jab}], element: [fire]},
             cards: {jab: {element: fire, cost: 0, copies: 0, effects: [{strength: 1}, {dexterity: 1}, {vulnerable: 1}, {damage: 3}, {block: 2}]}},
             enemy: {hp: 30, intents: [{effects: [{damage: 9}]}],
                     passives: {ready: {on: fightStart, effects: [{block: 2}, {thorns: 1}, {weak: 1}, {frail: 1}]}}}}""";

    @TempDir
    Path folder;

    private ReplayResult verified(String saved) throws IOException {
        return SavedReplay.verify(factory(), named(Files.writeString(folder.resolve("game.json"), saved)));
    }

    private ReplayResult verifyEdited(String saved, Consumer<ObjectNode> edit) throws IOException {
        JsonNode root = json(saved);
        edit.accept((ObjectNode) root.at("/experiments/0"));
        return verified(root.toString());
    }

    /** A change to the rules, a built-in or the wording shows in the diff of these files. */
    @ParameterizedTest
    @MethodSource("dev.dicelab.testing.Fixtures#builtInPrototypes")
    void everyPrototypePlaysItsGoldenGameWhichCanBeSavedAndVerified(String name) throws IOException {
        assertThat(ReplayText.of(replay(name, 0, ""))).isEqualTo(Files.readString(PLAYTHROUGHS.resolve(name + ".txt")));
        assertThat(ReplayText.verdict(verified(replay(name, 3, "policy: random").json())))
                .startsWith("Verified: all ");
    }

    /** They are as users have them, and must never be written again. */
    @ParameterizedTest
    @ValueSource(strings = {"script.json", "person.json"})
    void filesOfFormatOneStillVerify(String name) {
        assertThat(ReplayText.verdict(
                        SavedReplay.verify(factory(), named("src/test/resources/replays-format-1/" + name))))
                .startsWith("Verified: all ");
    }

    @Test
    void theArithmeticIsShownStepByStep() {
        // (3 × 2 + 2) × 0.75 × 1.5 = 9, and (2 × 2 + 2) × 0.75 = 4.5, rounded down.
        assertThat(ReplayText.of(replay(BY_HAND, 0, "")).lines().map(String::strip))
                .containsSubsequence(
                        "| Number   [jab]",
                        "roll  (default)",
                        "resolve: jab matches, for x2  (default)",
                        "damage 3 x2, +2 Strength, x0.75 Weak, x1.5 Vulnerable = 9, Block takes 2: the enemy loses 7,",
                        "thorns 1: the hero loses 1, to 19 HP",
                        "the hero gains 4 block (from 2 x2, +2 Dexterity, x0.75 Frail)",
                        "damage 9, Block takes 4: the hero loses 5, to 14 HP",
                        "Time runs out on turn 1, with the enemy at 23 HP.");
    }

    @Test
    void aDivergenceNamesTheFirstStepThatDiffers() throws IOException {
        String saved = replay("v26", 0, "").json();
        JsonNode steps = json(saved).at("/experiments/0/steps");
        int firstRoll = texts(steps, "/action").indexOf("roll");
        int firstResolve = texts(steps, "/action").indexOf("resolve");
        Map<Integer, Consumer<ObjectNode>> edits = Map.of(
                0,
                replay -> replay.put("seed", "2"),
                2,
                replay -> ((ObjectNode) replay.at("/steps/1")).put("action", "resolve"),
                firstRoll + 1,
                replay -> ((ObjectNode) replay.at(
                                "/events/" + (steps.get(firstRoll).get("event").asInt() + 1)))
                        .put("landed", 9),
                firstResolve + 1,
                replay -> ((ObjectNode) replay.at("/inputs/prototype/enemy/intents/0/effects/0")).put("damage", 8),
                steps.size(),
                replay -> replay.withArray("events").remove(replay.get("events").size() - 1));
        for (Map.Entry<Integer, Consumer<ObjectNode>> edit : edits.entrySet()) {
            ReplayResult result = verifyEdited(saved, edit.getValue());
            assertThat(result.diverged()).isTrue();
            assertThat(json(result.json()).at("/experiments/0/divergence/step").asInt())
                    .isEqualTo(edit.getKey());
            assertSays(
                    ReplayText.verdict(result),
                    edit.getKey() == 0 ? "before the first step" : "at step " + edit.getKey());
        }
        assertThat(verifyEdited(
                                saved,
                                replay -> replay.withArray("events").addObject().put("event", "more"))
                        .diverged())
                .isTrue();
        assertThat(verifyEdited(saved, replay -> {}).diverged()).isFalse();
    }
}
