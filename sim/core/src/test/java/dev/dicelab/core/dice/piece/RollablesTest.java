package dev.dicelab.core.dice.piece;

import static dev.dicelab.testing.Expected.phrase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.settings.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollablesTest {
    private static final String TABLE =
            "{'name': 'Wild magic', 'type': 'table', 'rows': [{'text': 'Sparks', 'weight': 2}, {'text': 'off', 'weight': 1}]}";

    @TempDir
    Path folder;

    private List<Rollable> read(String name, String text) throws IOException {
        return Rollables.read(
                List.of(Files.writeString(folder.resolve(name), text).toString()), InputStream.nullInputStream(), null);
    }

    private Rollable json(String text) throws IOException {
        return read("f.json", text.replace('\'', '"')).get(0);
    }

    /** Rolls these faces, and checks that each costs a draw. */
    private static Roll roll(Rollable thing, String faces) {
        Iterator<String> next = List.of(faces.split(" ", -1)).iterator();
        Roll roll = thing.roll(bound -> Long.parseLong(next.next()) - 1);
        assertThat(next).isExhausted();
        return roll;
    }

    private static List<String> fractions(List<Odds.Row> rows) {
        return rows.stream().map(row -> row.chance().fraction().text()).toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'name': 'Stealth', 'description': '', 'type': 'roll', 'dice': '1d20+3'}|14|Stealth, 1d20+3: [14] +3 = 17",
                "{'name': 'Name', 'type': 'roll', 'dice': '2d6'}|3 5|Name, 2d6: [3, 5] = 8",
                "{'name': 'Name', 'type': 'roll', 'dice': ' 3d6-1 '}|1 4 6|Name, 3d6-1: [1, 4, 6] -1 = 10",
                TABLE + "|2|Wild magic (rolled 2 of 3): Sparks",
                TABLE + "|3|Wild magic (rolled 3 of 3): off",
                "{'name': 'Shadow pool', 'type': 'pool', 'pool': {'count': 4, 'sides': 10, 'target': 8}}|8 2 10 8|Shadow pool, 4d10, 8 or more: [8, 2, 10, 8] = 3 successes",
                "{'name': 'Name', 'type': 'pool', 'pool': {'count': 1, 'sides': 10, 'target': 8}}|10|Name, 1d10, 8 or more: [10] = 1 success",
                "{'name': 'Name', 'type': 'pool', 'pool': {'count': 1, 'sides': 10, 'target': 8}}|7|Name, 1d10, 8 or more: [7] = 0 successes",
                "{'schemaVersion': '1', 'kind': 'dice', 'id': 'a', 'original': null, 'notes': [], 'profiles': {}, 'body': {'name': 'N', 'type': 'roll', 'dice': 'd4'}}|4|N, d4: [4] = 4",
                "{'name': 'N', 'type': 'roll', 'dice': '2d9007199254740991*9999'}|9007199254740991 1|N, 2d9007199254740991*9999: [9007199254740991, 1] * 9999 = 90062985348155179008"
            })
    void aPieceGivesItsExactText(String piece, String faces, String text) throws IOException {
        assertThat(roll(json(piece), faces).text()).isEqualTo(text);
    }

    @Test
    void overTwentyDiceTheTextSumsUpAndTheTraceKeepsEveryDie() throws IOException {
        String faces = "1 6" + " 4".repeat(21) + " 3".repeat(17);
        Roll horde = roll(json("{'name': 'Horde', 'type': 'roll', 'dice': '40d6'}"), faces);
        assertThat(horde.text()).isEqualTo("Horde, 40d6: 40 dice, lowest 1, highest 6 = 142");
        assertThat(horde.dice().stream().map(die -> "" + die.face())).containsExactly(faces.split(" ", -1));
        assertThat(roll(json("{'name': 'Name', 'type': 'roll', 'dice': '40d6+2'}"), faces)
                        .text())
                .isEqualTo("Name, 40d6+2: 40 dice, lowest 1, highest 6, +2 modifier = 144");
        assertThat(roll(
                                json(
                                        "{'name': 'Name', 'type': 'pool', 'pool': {'count': 30, 'sides': 10, 'target': 8}}"),
                                "10" + " 8".repeat(8) + " 1".repeat(21))
                        .text())
                .isEqualTo("Name, 30d10, 8 or more: 30 dice, lowest 1, highest 10 = 9 successes");
        assertThat(roll(Rollables.notation("20d2"), "1" + " 1".repeat(19)).text())
                .endsWith("1, 1] = 20");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3d6dl1|5 1 1|[5, (1), 1] = 6",
                "2d6ro<=2|2 1 6|[(2), 1, 6] = 7",
                "1d6r1|1 1 4|[(1), (1), 4] = 4",
                "2d6!|6 6 1 3|[6, 6, 1, 3] = 16",
                "2d6!kh2|6 2 5|[6, (2), 5] = 11",
                "2d6+1d4-1|6 2 1|[6, 2] + [1] -1 = 8",
                "d6-d4|6 2|[6] - [2] = 4",
                "(1d6+1)*2|3|([3] +1) * 2 = 8",
                "1d4+-1|1|[1] -1 = 0",
                "2dF|1 3|[-1, 1] = 0"
            })
    void notationShowsItsDiceInTheOrderDrawn(String notation, String faces, String text) {
        assertThat(roll(Rollables.notation(notation), faces).text()).isEqualTo(notation + ": " + text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'type': 'roll', 'dice': '2d6', 'rows': []}|rows: a roll piece has 'dice' and cannot have this too",
                "{'type': 'pool', 'dice': '2d6'}|cannot have this too",
                "{'type': 'table'}|rows: this key is missing",
                "{'type': 'rol', 'dice': '2d6'}|did you mean 'roll'?",
                "{'type': 'roll', 'dice': '5'}|at least one die of two or more sides",
                "{'type': 'roll', 'dice': '3d1'}|at least one die of two or more sides",
                "{'type': 'roll', 'dice': '0d6'}|at least one die of two or more sides",
                "{'type': 'roll', 'dice': '2d6 fire'}|'fire' is left over",
                "{'type': 'roll', 'dice': '10001d6'}|unusually large",
                "{'type': 'table', 'rows': [{'text': 'a', 'weight': null}]}|cannot be off or null",
                "{'type': 'table', 'rows': []}|at least one row",
                "{'type': 'table', 'rows': [{'text': 'a', 'weight': 0}]}|rows.0.weight: expected a whole number of 1 or more",
                "{'type': 'table', 'rows': [{'text': 'a', 'weight': 1.5}]}|a whole number",
                "{'type': 'table', 'rows': [{'text': 'a', 'wieght': 2}]}|did you mean 'weight'?",
                "{'type': 'table', 'rows': [{'text': 'a', 'weight': 9007199254740992}]}|unusually large",
                "{'type': 'pool', 'pool': {'count': 0, 'sides': 6, 'target': 1}}|pool.count: expected a whole number of 1 or more",
                "{'type': 'pool', 'pool': {'count': 1, 'sides': 1, 'target': 1}}|pool.sides: expected a whole number of 2 or more",
                "{'type': 'pool', 'pool': {'count': 1, 'sides': 6, 'target': 7}}|cannot be more than the 6 sides",
                "{'type': 'pool', 'pool': {'count': 10001, 'sides': 6, 'target': 1}}|unusually large",
                "{'schemaVersion': '2', 'kind': 'dice', 'body': {}}|reads version 1",
                "{'kind': 'tool', 'body': {}}|expected dice",
                "{'type': 'roll', 'dice': 'd6', 'dice': 'd8'}|the key is repeated",
                "{'type': 'roll', |f.json:1: not valid JSON",
                "{'tiles': []}|no dice piece and no roll rule",
                "{'a': [{'type': 'DiceRollRule', 'diceRolls': {'numRequired': 0}}]}|/a/0.diceRolls.numRequired: expected a whole number of 1 or more",
                "{'type': 'DiceRollRule', 'diceRolls': {'numRequired': 1, 'type': 'sum'}}|expected default, cumulative or allMatch"
            })
    void aFaultyFileIsRefusedWithTheReason(String text, String reason) {
        assertThatThrownBy(() -> json(text))
                .isInstanceOf(InputException.class)
                .message()
                .containsPattern(phrase(reason));
    }

    @Test
    void theCeilingsAreFarOutAndCanBeReached() throws IOException {
        assertThat(read("l.txt", "row\n".repeat(10_000))
                        .get(0)
                        .roll(bound -> bound - 1)
                        .text())
                .isEqualTo("l (rolled 10000 of 10000): row");
        assertThatThrownBy(() -> read("l.txt", "row\n".repeat(10_001))).hasMessageContaining("unusually large");
        assertThat(read("l.txt", "x".repeat(1_000_000))).hasSize(1);
        assertThatThrownBy(() -> read("l.txt", "x".repeat(1_000_001))).hasMessageContaining("unusually large");
        assertThat(json("{'type': 'roll', 'dice': '10000d6'}").roll(bound -> 0).dice())
                .hasSize(10_000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "loot.txt|\uFEFF Sword \\r\\n\\r\\n# 1: no\\r\\nSword\\r\\n|Sword;# 1: no;Sword|1/3;1/3;1/3",
                "loot.txt|[Rare] Sword\\n{name} trips|[Rare] Sword;{name} trips|1/2;1/2",
                "loot.csv|text,weight\\nTotal,2\\nShield,1\\nTotal,3|Total;Shield|2/3;1/3",
                "loot.txt|Weight\\tText\\n9\\tSparks\\n1\\tRain|Sparks;Rain|9/10;1/10",
                "loot.txt|- {text: Sparks, weight: 9}\\n- {text: Rain}|Sparks;Rain|9/10;1/10",
                "loot.txt|type: 'table'\\nrows: [Sparks, Rain]|Sparks;Rain|1/2;1/2",
                "loot.txt|[\"Sparks\", \"Rain\"]|Sparks;Rain|1/2;1/2",
                "loot.txt|- Sparks\\nA text, of some weight|- Sparks;A text, of some weight|1/2;1/2",
                "loot.yaml|- no\\n- {text: '007', weight: 3}|no;007|1/4;3/4",
                "loot.csv|Loot\\nText;Weight;Notes\\nSword, old;3,0;x\\nShield;1;|Sword, old;Shield|3/4;1/4"
            })
    void aListOrASheetIsATable(String name, String text, String rows, String chances) throws IOException {
        Odds.OfTable odds = (Odds.OfTable)
                read(name, text.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t"))
                        .get(0)
                        .odds();
        assertThat(odds.name()).isEqualTo("loot");
        assertThat(odds.rows()).extracting(Odds.Row::text).containsExactly(rows.split(";", -1));
        assertThat(fractions(odds.rows())).containsExactly(chances.split(";", -1));
    }

    @Test
    void aTotalRowIsLeftOutWithAWarning() throws IOException {
        assertThat(read("l.csv", "text,weight\nMiss,1\nHit,1\nTotal,2").get(0).warnings())
                .singleElement()
                .asString()
                .contains("l.csv:4", "left out");
    }

    private Rollable rule(int dice, String type, String outcomes) throws IOException {
        return json("{'id': 'r', 'type': 'DiceRollRule', 'diceRolls': {'numRequired': " + dice + ", 'type': '" + type
                + "', 'outcomes': ["
                + outcomes.replaceAll("\\[[^]]*]", "{'criteria': $0}").replace("}!", ", 'isAny': true}") + "]}}");
    }

    /** In the outcomes, ! marks isAny. The first four cases are the examples of the rule's own manual. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|default|[1,2,3], [4,5,6]|[1/2, 1/2]|0/1|",
                "2|cumulative|[2,3,4,5,6], [7,8,9,10,11,12]|[5/12, 7/12]|0/1|",
                "4|allMatch|[1,2,3,4], [5,6]!|[16/81, 65/81]|0/1|",
                "1|default|''|[]|1/1|",
                "2|default|[1], [2]|[11/36, 1/4]|4/9|outcome 2 overlaps with outcome 1, which wins when both match; the board game's own engine lets the last match win&match no outcome (44.4%)",
                "3|default|[1,2,3,4], [5,6]!|[8/27, 19/27]|0/1|outcome 1 overlaps with outcome 2, which wins when both match since it has isAny",
                "2|cumulative|[1,2,3,4,5,6,7,8,9,10,11,12]|[1/1]|0/1|a sum of 1 cannot come up on 2d6",
                "2|cumulative|[2,3,4,5,6,7,8,9,10,11,12], [7]!|[5/6, 1/6]|0/1|overlaps",
                "1|default|[1,2,3,4,5,6], [6], [7]|[1/1, 0/1, 0/1]|0/1|outcome 2 can never win&overlaps&a face of 7 cannot come up&outcome 3 can never win",
                "2|allMatch|[1,2,3], [4,5,6]|[1/4, 1/4]|1/2|match no outcome (50%)"
            })
    void aRuleHasTheseOddsAndWarningsAndRollsSo(
            int dice, String type, String outcomes, String chances, String none, String warnings) throws IOException {
        Rollable rule = rule(dice, type, outcomes);
        Odds.OfRule odds = (Odds.OfRule) rule.odds();
        assertThat(fractions(odds.rows())).hasToString(chances);
        assertThat(odds.noOutcome().fraction().text()).isEqualTo(none);
        List<String> expected = warnings == null ? List.of() : List.of(warnings.split("&", -1));
        assertThat(rule.warnings())
                .zipSatisfy(
                        expected,
                        (warning, part) ->
                                assertThat(warning).startsWith("f.json: r: ").contains(part));
        int all = (int) Math.pow(6, dice);
        int[] wins = new int[odds.rows().size() + 1];
        for (int roll = 0; roll < all; roll++) {
            int[] digits = {roll, roll};
            int picked = rule.roll(bound -> (digits[0] = digits[0] * 6 % (all * 6)) / all)
                    .picked()
                    .orElseThrow();
            assertThat(((BoardRule) rule).rule().roll(bound -> (digits[1] = digits[1] * 6 % (all * 6)) / all))
                    .isEqualTo(picked);
            wins[picked + 1]++;
        }
        IntStream.range(0, odds.rows().size())
                .forEach(i -> assertThat(wins[i + 1] / (double) all)
                        .isCloseTo(odds.rows().get(i).chance().value(), within(1e-12)));
    }

    @Test
    void rulesAreFoundAtAnyDepthOfABoard() throws IOException {
        String board = """
                {"name": null, "": "off", "tiles": [null,
                \t{"rule": {"type": "DiceRollRule", "diceRolls": {"numRequired": 1, "outcomes": [
                \t\t{"criteria": [1], "displayText": "", "rule": {"id": "inner", "type": "DiceRollRule", "diceRolls": {"numRequired": 2}}}]}}},
                \t{"rule": {"type": "ChoiceRule", "diceRolls": {"numRequired": 1}, "condition": {"diceRolls": {"numRequired": 3}}}}],
                 "zones": {"a/b~": {"grants": [[{"type": "self"}, {"id": 7, "type": "DiceRollRule", "diceRolls": {"numRequired": 1, "outcomes": null}}]]}},
                 "extra": {"type": "ChoiceRule", "diceRolls": {"numRequired": 1, "outcomes": [{"criteria": [1]}]}}}
                """;
        assertThat(read("board.json", board))
                .map(rule -> (Odds.OfRule) rule.odds())
                .extracting(Odds.OfRule::pointer, Odds::name)
                .containsExactly(
                        tuple("/tiles/1/rule", "/tiles/1/rule"),
                        tuple("/tiles/1/rule/diceRolls/outcomes/0/rule", "inner"),
                        tuple("/zones/a~1b~0/grants/0/1", "7"),
                        tuple("/extra", "/extra"));
    }

    @Test
    void percentilesAndRunningChancesOfTwoDice() {
        Odds.OfNumber odds = (Odds.OfNumber) Rollables.notation("2d6").odds();
        assertThat(odds.percentiles()).isEqualTo(Map.of(5, 3L, 25, 5L, 50, 7L, 75, 9L, 95, 11L));
        assertThat(odds.standardDeviation()).isCloseTo(Math.sqrt(35 / 6.0), within(1e-12));
        assertThat(odds.values().get(8).atLeast()).isCloseTo(6 / 36.0, within(1e-15));
        assertThat(odds.values().get(8).atMost()).isCloseTo(33 / 36.0, within(1e-15));
        // Exactly half of the rolls are at or below the median, in fractions and in floating point.
        assertThat(((Odds.OfNumber) Rollables.notation("d20").odds()).percentiles())
                .containsEntry(50, 10L)
                .containsEntry(5, 1L);
        assertThat(((Odds.OfNumber) Rollables.notation("1001d6").odds()).percentiles())
                .containsEntry(50, 3503L);
    }
}
