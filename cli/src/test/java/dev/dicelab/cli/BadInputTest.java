package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command asks for ten billion games, so a test that ends at all was refused before they were played. */
@Timeout(60)
class BadInputTest {
    private static final String ENDLESS = " --games 10000000000";

    @TempDir
    Path folder;

    private static void assertRefused(Dicelab result, String message) {
        assertThat(result.err())
                .hasLineCount(1)
                .startsWith("error: ")
                .contains(message)
                .doesNotContain("Exception");
        assertThat(result.out()).isEmpty();
        assertThat(result.exit()).isEqualTo(2);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("f.yaml"), text.replace("\\n", "\n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "rules:\\n  nudg: {cost: 1}|f.yaml:3: rules.nudg: unknown key; did you mean 'nudge'?",
                "rules: {ecth: off}|f.yaml:2: rules.ecth: unknown key; did you mean 'etch'?",
                "rules: {etch: false}|f.yaml:2: rules.etch: expected a map such as {key: value} (or 'off' to remove it)",
                "cards: {sprak: off}|f.yaml:2: cards.sprak: there is no such entry to switch off; did you mean 'spark'?",
                "enemy:\\n  hp: lots|f.yaml:3: enemy.hp: expected a whole number from 1 to 1000000, found 'lots'",
                "enemy:\\n  hp:|f.yaml:3: enemy.hp: the value is empty",
                "enemy: off|f.yaml:2: enemy: this key is needed",
                "slots: 3\\nslots: 4|f.yaml:3: slots: the key is repeated",
                "dice:\\n  number: [1, 4]|f.yaml:3: dice.number.1: there is no slot 4; the slots are 1 to 3",
                "dice: {element: [blank, blank]}|f.yaml:2: dice.element: a die needs at least one face",
                "cards: {spark: {element: wild}}|f.yaml:2: cards.spark.element: 'wild' is a reserved word",
                "cards: {x: {element: fire, effects: []}}|f.yaml:2: cards.x.cost: this key is missing",
                "cards: {spark: {effects: [{damge: 1}]}}|cards.spark.effects.0.damge: unknown key; did you mean 'damage'?",
                "cards: {spark: {effects: [{damage: -1}]}}|cards.spark.effects.0.damage: expected a whole number from 0",
                "cards: {spark: {effects: [{damage: 2-4}]}}|expected a whole number, or dice such as 2d6+1",
                "cards: {spark: {effects: [{damage: 2d}]}}|f.yaml:2: cards.spark.effects.0.damage: '2d' is not valid dice notation",
                "cards: {spark: {effects: [{damage: min(3, turn)}]}}|a formula with a comma needs quotes",
                "cards: {spark: {effects: [{damage: 3, if: 0.3}]}}|effects.0.if: a plain number is always true",
                "hero: {passives: {p: {on: fightStart, effects: [{block: incoming}]}}}|'incoming'",
                "cards: none.csv|f.yaml:2: cards: there is no file",
                "rules: {styles: {fier: spread}}|f.yaml:2: rules.styles.fier: 'fier' is not known here; did you mean 'fire'?",
                "rules: {wheel: {opposites: [fire, water]}}|expected a pair of different elements",
                "rules: {gate: {enemyHp: 50}}|rules.gate.enemyHp: expected a share from 0 to 1",
                "rules: {scrape: {minFaces: 0}}|rules.scrape.minFaces: expected a whole number from 1",
                "policy: random|f.yaml:2: policy: a prototype cannot have this key",
                "format: 2|f.yaml:2: format: format 2 needs a newer dicelab",
                "game: chess|f.yaml:2: game: 'chess' is not known here; expected combat, command, match or pig",
                "hero:\\n\thp: 3|f.yaml:3: a tab where YAML needs spaces"
            })
    void aBadPrototypeIsRefusedWithFileLineAndKey(String text, String message) throws IOException {
        assertRefused(run("run v26" + ENDLESS, file("extends: v26\\n" + text)), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "rules:\\n- do: ech|f.yaml:3: rules.0.do: 'ech' is not known here; did you mean 'etch'?",
                "rules:\\n- do: etch\\n  if: enrgy > 1|f.yaml:4: rules.0.if: at character 1, unknown name 'enrgy'; did you mean 'energy'?",
                "rules:\\n- {do: etch, when: 1}|f.yaml:3: rules.0.when: unknown key",
                "game: match\\nrules: []|f.yaml:2: game: this policy plays match, but V26 Etch is a game of combat",
                "rules:\\n- {do: roll, if: 1 / (turn - 2)}|f.yaml:3: rules.0: division by zero (policy 'f', seed '1', game 0)"
            })
    void aBadPolicyIsRefusedWithFileLineAndKey(String text, String message) throws IOException {
        assertRefused(run("run v26" + ENDLESS + " --policy", file("policy: script\\n" + text)), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "- rnu: v26|f.yaml:3: experiments.1.rnu: unknown key",
                "- {run: v26, ablate: v26}|f.yaml:3: experiments.1: an experiment has exactly one of",
                "- {run: v26, vary: {enemy.hp: 1..2}}|f.yaml:3: experiments.1.vary: unknown key",
                "- {run: v29}|f.yaml:3: experiments.1.run: there is no built-in prototype 'v29'",
                "- sweep: v26\\n  vary: {enemy.hp: [9, 0]}|f.yaml:4: enemy.hp: expected a whole number from 1"
            })
    void aStudyIsCheckedWholeBeforeItsFirstExperiment(String text, String message) throws IOException {
        assertRefused(run("study" + ENDLESS, file("experiments:\\n- run: v26\\n" + text)), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "run v62|no built-in prototype 'v62'",
                "run etch|'etch' is a built-in study, not a prototype",
                "run no/such.yaml|there is no file no/such.yaml",
                "run ./src|is a folder",
                "run v26 --policy bank|--policy: there is no built-in policy 'bank' for combat",
                "run v26 --opponent random|has one seat",
                "run v26 --set opponent.x=1|has one seat",
                "run v26 --set enemy.hp|expected PATH=VALUE",
                "run v26 --set enemy..hp=3|is not a path",
                "run v26 --set enemy.hp=|enemy.hp: the value is empty",
                "run v26 --set enemy.hq=5|the nearest paths that are set: enemy.hp,",
                "run v26 --set cards.sprak.cost=5|the nearest paths that are set: cards.spark.cost,",
                "run v26 --set cards.spark.effects.1.damage=5|this list has 1 items, counted from 0",
                "run v26 --set rules.reroll.cost=off|rules.reroll: this is not set",
                "run v26 --set policy.etchUntl=3|did you mean 'etchUntil'?",
                "run match --set targetScore=100001|from 1 to 100000",
                "run v26 --threads 0|--threads: expected a whole number from 1",
                "run v26 --format xml|--format: 'xml' is not known here; expected table, json or csv",
                "run v26 --precision 2|--precision: expected a half-width",
                "run v26 --polcy random|did you mean '--policy'?",
                "run v26 --per-game|give --out DIR too",
                "run v26 --out pom.xml|--out pom.xml: cannot write here",
                "ablate match|no rule that can be switched off",
                "cards match|has no cards",
                "tournament v26 --policy random competent|has one seat",
                "tournament match --policy random|takes 2 to 40 policies",
                "sweep v26 --vary enemy.hp=1..200 hero.hp=1..200|the grid would have 40,000 cells, and the limit is 10,000",
                "sweep v26 --vary enemy.hp=1..99999999999|more than the limit of 10,000 values",
                "sweep v26 --vary slots=3,2|there is no slot 3; the slots are 1 to 2 (with slots=2)",
                "sweep v26 --vary enemy.hp=1..9:0|step cannot be 0",
                "sweep v26 --vary enemy.hp=1,2 --vary enemy.hp=3|varied twice",
                "sweep v26 --vary rules.nudge.cots=1,2|the nearest paths that are set: rules.nudge.cost,",
                "sweep v26 --vary enemy.hp=1,2 --pool hero.hp|--pool: 'hero.hp' is not known here",
                "tune v26 --vary enmy.hp=40..90 --target winRate=0.6|the nearest paths that are set: enemy.hp,",
                "tune v26 --vary enemy.hp=40..90 --target winRate=60|expected a share from 0 to 1",
                "tune v26 --vary enemy.hp=40..90 --target winRat=0.6|did you mean 'winRate'?",
                "tune v26 --vary enemy.hp=40..90|tune needs a target"
            })
    void aBadOptionIsRefusedWithItsCause(String command, String message) {
        assertRefused(run(command + ENDLESS), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "1.5", "many", "99999999999"})
    void gamesMustBeACount(String games) {
        assertRefused(run("run v26 --games", games), "--games: expected a whole number");
    }

    @Test
    void filesThatExtendEachOtherAreRefused() throws IOException {
        Files.writeString(folder.resolve("g.yaml"), "extends: ./f.yaml");
        assertRefused(
                run("run" + ENDLESS, file("extends: g.yaml")),
                "g.yaml:1: extends: the files extend each other in a circle");
    }

    @Test
    void anEndlessTurnNamesTheRuleThePolicyAndTheGame() {
        Dicelab result = run(
                "run v26 --set rules.reroll.cost=0" + ENDLESS + " --policy",
                "{policy: script, name: again, rules: [{do: reroll}]}");
        assertRefused(result, "rules.reroll: turn 1 has not ended after 10,000 actions");
        assertThat(result.err()).contains("(policy 'again', seed '1', game 0)");
    }
}
