package dev.dicelab.prototypes.files;

import static dev.dicelab.testing.Expected.assertOneFault;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.refusal;
import static dev.dicelab.testing.Studies.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each experiment asks for ten billion games, so a test that ends at all was refused before they were played. */
@Timeout(60)
class BadInputTest {
    private static final String ENDLESS = ", games: 10000000000";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("f.yaml"), text.replace("\\n", "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules:\\n  nudg: {cost: 1}|f.yaml:3: rules.nudg: unknown key; did you mean 'nudge'?
            rules: {ecth: off}|f.yaml:2: rules.ecth: unknown key; did you mean 'etch'?
            rules: {etch: false}|f.yaml:2: rules.etch: expected a map such as {key: value} (or 'off' to remove it)
            cards: {sprak: off}|f.yaml:2: cards.sprak: there is no such entry to switch off; did you mean 'spark'?
            enemy:\\n  hp: lots|f.yaml:3: enemy.hp: expected a whole number from 1 to 1000000, found 'lots'
            enemy:\\n  hp:|f.yaml:3: enemy.hp: the value is empty
            enemy: off|f.yaml:2: enemy: this key is needed
            slots: 3\\nslots: 4|f.yaml:3: slots: the key is repeated
            dice:\\n  number: [1, 4]|f.yaml:3: dice.number.1: there is no slot 4; the slots are 1 to 3
            dice: {element: [blank, blank]}|f.yaml:2: dice.element: a die needs at least one face
            cards: {spark: {element: wild}}|f.yaml:2: cards.spark.element: 'wild' is a reserved word
            cards: {x: {element: fire, effects: []}}|f.yaml:2: cards.x.cost: this key is missing
            cards: {spark: {effects: [{damge: 1}]}}|cards.spark.effects.0.damge: unknown key; did you mean 'damage'?
            cards: {spark: {effects: [{damage: -1}]}}|cards.spark.effects.0.damage: expected a whole number from 0
            cards: {spark: {effects: [{damage: 2-4}]}}|expected a whole number, or dice such as 2d6+1
            cards: {spark: {effects: [{damage: 2d}]}}|f.yaml:2: cards.spark.effects.0.damage: '2d' is not valid dice notation
            cards: {spark: {effects: [{damage: min(3, turn)}]}}|a formula with a comma needs quotes
            cards: {spark: {effects: [{damage: 3, if: 0.3}]}}|effects.0.if: a plain number is always true
            hero: {passives: {p: {on: fightStart, effects: [{block: incoming}]}}}|'incoming'
            cards: none.csv|f.yaml:2: cards: there is no file
            rules: {styles: {fier: spread}}|f.yaml:2: rules.styles.fier: 'fier' is not known here; did you mean 'fire'?
            rules: {wheel: {opposites: [fire, water]}}|expected a pair of different elements
            rules: {gate: {enemyHp: 50}}|rules.gate.enemyHp: expected a share from 0 to 1
            rules: {scrape: {minFaces: 0}}|rules.scrape.minFaces: expected a whole number from 1
            policy: random|f.yaml:2: policy: a prototype cannot have this key
            format: 2|f.yaml:2: format: format 2 needs a newer dicelab
            game: chess|f.yaml:2: game: 'chess' is not known here; expected combat, command, match or pig
            hero:\\n\thp: 3|f.yaml:3: a tab where YAML needs spaces
            """)
    void aBadPrototypeIsRefusedWithFileLineAndKey(String text, String message) throws IOException {
        assertOneFault(refusal("run: [v26, " + file("extends: v26\\n" + text) + "]" + ENDLESS), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules:\\n- do: ech|f.yaml:3: rules.0.do: 'ech' is not known here; did you mean 'etch'?
            rules:\\n- do: etch\\n  if: enrgy > 1|f.yaml:4: rules.0.if: at character 1, unknown name 'enrgy'; did you mean 'energy'?
            rules:\\n- {do: etch, when: 1}|f.yaml:3: rules.0.when: unknown key
            game: match\\nrules: []|f.yaml:2: game: this policy plays match, but V26 Etch is a game of combat
            rules:\\n- {do: roll, if: 1 / (turn - 2)}|f.yaml:3: rules.0: division by zero (policy 'f', seed '1', game 0)
            """)
    void aBadPolicyIsRefusedWithFileLineAndKey(String text, String message) throws IOException {
        assertOneFault(refusal("run: v26, policy: " + file("policy: script\\n" + text) + ENDLESS), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            - rnu: v26|f.yaml:3: experiments.1.rnu: unknown key
            - {run: v26, ablate: v26}|f.yaml:3: experiments.1: an experiment has exactly one of
            - {run: v26, vary: {enemy.hp: 1..2}}|f.yaml:3: experiments.1.vary: unknown key
            - {run: v29}|f.yaml:3: experiments.1.run: there is no built-in prototype 'v29'
            - sweep: v26\\n  vary: {enemy.hp: [9, 0]}|f.yaml:4: enemy.hp: expected a whole number from 1
            """)
    void aStudyIsCheckedWholeBeforeItsFirstExperiment(String text, String message) throws IOException {
        Path file = file("experiments:\\n- run: v26\\n" + text);

        assertOneFault(refusal(() -> play(study(file, "games: 10000000000"))), message);
    }

    @Test
    void filesThatExtendEachOtherAreRefused() throws IOException {
        Files.writeString(folder.resolve("g.yaml"), "extends: ./f.yaml");
        assertOneFault(
                refusal("run: " + file("extends: g.yaml") + ENDLESS),
                "g.yaml:1: extends: the files extend each other in a circle");
    }

    @Test
    void anEndlessTurnNamesTheRuleThePolicyAndTheGame() {
        assertOneFault(
                refusal(
                        "run: v26, set: {rules.reroll.cost: 0}, policy: {policy: script, name: again, rules: [{do: reroll}]}"
                                + ENDLESS),
                "rules.reroll: turn 1 has not ended after 10,000 actions",
                "(policy 'again', seed '1', game 0)");
    }
}
