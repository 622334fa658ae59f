package dev.dicelab.prototypes.clauses;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.refusal;
import static dev.dicelab.testing.Studies.resolved;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.testing.Checked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kind of clause passes a sound prototype, and fails one that is broken in just that way. */
class ClausesTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            check: band, metric: winRate, min: 50%, max: 70% | v26 | enemy: {hp: 90} | wanted: 50% to 70%
            check: band, metric: turns, min: 6 | v26 | enemy: {hp: 9} | wanted: at least 6
            check: band, metric: winRate, policy: random, max: 20% | v26 | enemy: {hp: 9} | Under random
            check: band, metric: firstThrowerWinRate, max: 65% | match | targetScore: 100 | firstThrowerWinRate
            check: gap, metric: winRate, against: {policy: random}, min: 20% | v26 | enemy: {hp: 1} | less that under random
            check: gap, metric: winRate, against: {prototype: v26}, min: -10%, max: 10% | v28 | hero: {hp: 90} | less that of V26 Etch
            check: load-bearing, rule: etch, metric: winRate, min: 30% | v26 | rules: {etch: {cost: 99}} | No game differed
            check: load-bearing, rule: etch, metric: winRate, min: 30% | v26 | rules: {etch: off} | no rule 'etch'
            check: no-dead-cards | v26 | cards: {tremor: {cost: 99}} | dead: tremor, in 0.00%
            check: no-dead-cards | v26 | cards: {tremor: {effects: []}} | dead: tremor, in 0.00%
            check: no-dead-verbs | v26 | rules: {scrape: {cost: 99}} | dead: scrape, in 0.00%
            check: additive, base: v26, rule: knownFace | v27 | enemy: {hp: 62} | enemy.hp (61 -> 62)
            check: additive, base: v26, rule: knownFace | v27 | rules: {gate: {enemyHp: 0.5}} | rules.gate (off ->
            check: additive, base: v26, rule: knownFace | v27 | rules: {knownFace: off} | no rule 'knownFace'
            check: roll-bounded | v26 | rules: {nudge: {perTurn: off}}, hero: {passives: {p: {on: nudge, if: die == element, effects: [{energy: 1}]}}} | 1,000 times in a row
            check: no-dead-cards, policy: random | v26 | cards: {spark: {effects: [{damage: 6, if: foe.hp > 500}]}} | dead: spark
            check: no-dead-cards, policy: random | v26 | cards: {spark: {effects: [{block: 0}]}} | dead: spark
            check: one-meaning | v26 | counters: {burn: {passives: {spark: {on: turnStart, effects: []}}}} | 'spark' is a card and a passive
            check: face-action | v10 | rules: {etch: off, scrape: off}, hero: {passives: {p: {on: hurt, effects: [{write: {base: wild}}]}}}, enemy: {hp: 30, passives: {t: {on: fightStart, effects: [{thorns: 1}]}}, intents: [{effects: []}]} | the game itself did
            check: band, metric: [turnsPerFight, turns], min: 6, max: 12 | gauntlet | hero: {hp: 1} | turnsPerFight is
            check: plays-cleanly | v26 | cards: {spark: {effects: [{damage: 1 / (turn - 3)}]}} | division by zero
            check: roll-action | v26 | rules: {nudge: off} | no nudge or reroll changed
            check: roll-action | v26 | rules: {nudge: {cost: 0}} | stated cost is 0
            check: roll-action | v26 | rules: {nudge: {cost: 99}} | no nudge or reroll changed
            check: roll-action | v01 | dice: {number: [1, 1], element: [fire, blank]} | no nudge or reroll changed
            check: roll-paid | v26 | hero: {passives: {p: {on: nudge, effects: [{energy: 1}]}}} | never took its cost
            check: roll-paid | v26 | rules: {reroll: {cost: 0, perTurn: 1}} | costs nothing
            check: roll-cost-binds | v26 | energy: {base: 99} | never short
            check: roll-bounded | v01 | rules: {reroll: {cost: 0, perTurn: off}} | 1,000 times in a row
            check: roll-bounded | v28 | rules: {nudge: {perTurn: off}} | 1,000 times in a row
            check: roll-no-profit | v26 | hero: {passives: {p: {on: nudge, perFight: 1, effects: [{energy: 2}]}}} | takes the energy
            check: elements-differ | v28 | rules: {styles: {water: spread}} | each of fire and water writes
            check: elements-differ | v28 | dice: {blanks: miss} | earth did nothing
            check: rule-budget, max: 7 | v28 | rules: {gate: {enemyHp: 0.5}} | 8 rules
            check: one-meaning | v26 | cards: {Fire: {element: air, cost: 1, effects: []}} | 'fire' is an element and a card
            check: one-meaning | v26 | cards: {weak: {element: air, cost: 1, effects: []}} | 'weak' is an effect and a card
            check: one-meaning, reserved: [scrape] | v26 | enemy: {name: Scrape Golem} | 'scrape' is reserved
            check: face-load, max: 2 | v26 | cards: {spark: {effects: [{damage: 1 + faces.etched}]}} | with spark shows 3
            check: face-action | v26 | rules: {etch: {cost: 99}, scrape: {cost: 99}} | no action in a turn
            check: face-action | v10 | rules: {etch: off, scrape: off}, hero: {passives: {p: {on: turnStart, effects: [{write: {base: wild}}]}}} | the game itself did
            check: face-lasts | v26 | rules: {scrape: off}, enemy: {passives: {p: {on: turnEnd, effects: [{scrape: {if: face.etched}, times: 9}]}}} | The game wrote over
            check: face-visible | v26 | rules: {scrape: off}, enemy: {passives: {p: {on: etch, effects: [{scrape: {if: face.etched}}]}}} | next choice
            check: face-testable | v26 | rules: {scrape: off}, enemy: {passives: {p: {on: etch, effects: [{scrape: {if: face.etched}}]}}} | on a copy
            """)
    void failsWhatIsBrokenInThatWay(String clause, String sound, String breakage, String evidence) {
        Checked checked = Checked.clause(clause, sound + ", {extends: " + sound + ", name: broken, " + breakage + "}");
        JsonNode verdicts = checked.experiment().get("verdicts");
        assertThat(texts(verdicts, "/verdict")).as(verdicts.toString()).containsExactly("pass", "fail");
        assertSays(verdicts.at("/1/evidence/summary").asText(), evidence);
    }

    @Test
    void aCardThatThePlayerPlaysCanBeWhatChangesAFace() {
        JsonNode verdict = Checked.clause(
                        "check: face-action", "{extends: v01, cards: {spark: {effects: [{write: {base: wild}}]}}}")
                .only();
        assertThat(verdict.at("/evidence/summary").asText()).contains("the player's card spark changes");
    }

    @Test
    void aRewardThatChangesAFaceDoesNotCount() {
        String run =
                "{extends: v01, enemy: off, run: {keep: {dice: true}, encounters: [{hp: 1, intents: [{effects: []}]}, {hp: 9, intents: [{effects: []}]}],"
                        + " rewards: {polish: {effects: [{write: {base: wild}}]}}}}";
        assertThat(Checked.clause("check: face-action", run)
                        .only()
                        .at("/evidence/summary")
                        .asText())
                .contains("the game itself did", "fight 2");
    }

    @Test
    void additiveIgnoresTheOrderOfPlainKeysAndChangesToTheAddedRule() throws IOException {
        String shown = YamlWriter.file(resolved("v27"));
        String reordered = shown.replaceFirst("hp: 50(,?\\s+)hand: 4", "hand: 4$1hp: 50");
        assertThat(reordered).isNotEqualTo(shown);
        String file = Files.writeString(folder.resolve("mine.yaml"), reordered).toString();
        assertThat(Checked.clause(
                                "check: additive, base: v26, rule: knownFace",
                                file,
                                "set: {rules.knownFace.dice: [element]}")
                        .answer())
                .isEqualTo(Answer.YES);
    }

    @Test
    void writingABaseFaceAndSwappingAreDifferentHabits() {
        assertThat(Checked.clause(
                                "check: elements-differ",
                                "{extends: v26, rules: {styles: {air: drift, earth: anchor}}, cards: {spark: {effects: [{write: {base: wild, onto: written}}]},"
                                        + " undertow: {effects: [{swap: [{die: number, if: face.base}, {die: number, if: face.base}]}]}}}")
                        .answer())
                .isEqualTo(Answer.YES);
    }

    @Test
    void aCardCanBeExcepted() {
        assertThat(Checked.clause("check: no-dead-cards, except: tremor", "v26", "set: {cards.tremor.cost: 99}")
                        .answer())
                .isEqualTo(Answer.YES);
    }

    @Test
    void anErrorInPlayFailsTheClauseThatAsksAndIsOtherwiseBadInput() throws IOException {
        Path broken = Files.writeString(
                folder.resolve("broken.yaml"), "extends: v26\ncards: {spark: {effects: [{damage: 1 / (turn - 3)}]}}");
        Checked checked = Checked.against("combat", broken);
        assertThat(List.of(checked.verdict("", "plays"), checked.verdict("", "win-rate"), checked.verdict("", "C8.2")))
                .containsExactly("fail", "undecided", "pass");
        assertThat(checked.experiment().toString()).contains("broken.yaml:2").doesNotContain(folder.toString());
        assertSays(refusal(() -> Checked.clause("check: face-action", broken)), "division by zero");
    }

    @Test
    void driftReplaysTheCommittedGamesAndListsWhatChanged() throws IOException {
        Path prototype = Files.writeString(folder.resolve("boss.yaml"), "extends: v26");
        String committed = Json.text(play("run: [v28, " + prototype + "], seed: old, games: 777, policy: competent")
                .envelope());
        Files.writeString(folder.resolve("results.json"), committed);
        Path charter = Files.writeString(folder.resolve("charter.yaml"), """
                clauses:
                  - {id: exact, check: no-drift, from: results.json, tolerance: {winRate: 0, damagePerTurn: 0}}
                  - {id: loose, check: no-drift, from: results.json, tolerance: {winRate: 25%}}
                """);
        assertThat(Checked.against(charter, prototype, "seed: new, games: 5").answer())
                .isEqualTo(Answer.YES);

        Files.writeString(prototype, "extends: v26\nenemy: {hp: 63}");
        Checked changed = Checked.against(charter, prototype, "set: {policy.reserve: 1}");
        assertThat(List.of(changed.verdict("", "exact"), changed.verdict("", "loose")))
                .containsExactly("fail", "pass");
        JsonNode evidence = changed.find("", "exact").get("evidence");
        assertThat(texts(evidence.get("changed"), ""))
                .containsExactly("enemy.hp (61 -> 63)", "policy's params.reserve (2 -> 1)");
        assertThat(evidence.at("/figures/0/value"))
                .isEqualTo(experiment("run: " + prototype + ", seed: old, games: 777, set: {policy.reserve: 1}")
                        .at("/cells/0/metrics/winRate/value"));

        assertSays(refusal(() -> Checked.against(charter, "v27")), "charter.yaml:2", "no played cell 'v27/competent'");
    }
}
