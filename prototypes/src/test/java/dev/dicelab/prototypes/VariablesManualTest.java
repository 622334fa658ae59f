package dev.dicelab.prototypes;

import static dev.dicelab.testing.Studies.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Variable;
import dev.dicelab.prototypes.combat.load.effects.BuiltInStatuses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's tables name each variable, by its whole name or its exact family, and name nothing else. */
class VariablesManualTest {
    /** All that its designer has named begins with "my", so that no word of the product can pass for such a name. */
    private static final String FIGHT = """
            {game: combat, slots: 1, hero: {hp: 9, hand: 1}, energy: {base: 1}, statuses: {myStatus: {}},
             dice: {number: [1], element: [myElement]},
             cards: {myCard: {element: myElement, type: myType, tags: [myTag], cost: 1, effects: [{myStatus: 1}]}},
             run: {keep: {hp: true}, floors: [myRoom],
               rooms: {myRoom: {encounters: [{name: myEnemy, hp: 9, intents: [{name: myIntent, effects: []}]}]}}}}""";

    private static final String STATUS = "myStatus|gold|" + String.join("|", BuiltInStatuses.NAMES);

    private static String page(String name) throws IOException {
        return Files.readString(Path.of("../docs/reference", name));
    }

    private static List<String> variables(String prototype) {
        return cell(prototype, "random").moves().variables().stream()
                .map(Variable::name)
                .toList();
    }

    private static List<String> quoted(String text) {
        return Pattern.compile("`([^`]+)`")
                .matcher(text)
                .results()
                .map(word -> word.group(1))
                .toList();
    }

    /**
     * For each name in a first column, the variables that it stands for. A NAME is one of the designer's, a status, a
     * word that its row quotes, or a NAME of an earlier family that its row quotes.
     */
    private static Map<String, String> documented(String page) {
        Map<String, String> patterns = new LinkedHashMap<>();
        Map<String, String> namesOfFamily = new HashMap<>();
        Pattern.compile("(?m)^\\| Name \\| Meaning \\|\n.*\n((?:\\|.*\n)+)")
                .matcher(page)
                .results()
                .flatMap(table -> table.group(1).lines())
                .forEach(row -> {
                    String[] cells = row.split("\\|", 3);
                    List<String> names = new ArrayList<>(List.of("my\\w+", STATUS));
                    quoted(cells[2]).forEach(word -> names.add(namesOfFamily.getOrDefault(word, Pattern.quote(word))));
                    for (String name : quoted(cells[1])) {
                        if (name.endsWith(".NAME")) {
                            namesOfFamily.put(name, String.join("|", names));
                        }
                        patterns.put(
                                name,
                                name.replace(".", "\\.")
                                        .replace("UNIT", "(hero|enemy|target)")
                                        .replace("STATUS", "(" + STATUS + ")")
                                        .replace("NAME", "(" + String.join("|", names) + ")"));
                    }
                });
        return patterns;
    }

    private static List<String> faults(String page, List<String> variables) {
        Map<String, String> documented = documented(page);
        return Stream.concat(
                        variables.stream()
                                .filter(variable -> documented.values().stream().noneMatch(variable::matches))
                                .map(variable -> "no row for " + variable),
                        documented.entrySet().stream()
                                .filter(row ->
                                        variables.stream().noneMatch(variable -> variable.matches(row.getValue())))
                                .map(row -> "no variable for " + row.getKey()))
                .toList();
    }

    @Test
    void everyVariableIsDocumented() throws IOException {
        assertThat(faults(page("variables.md"), variables(FIGHT))).isEmpty();
        assertThat(faults(page("match.md"), variables("match"))).isEmpty();
        assertThat(page("pig.md").lines().filter(line -> line.startsWith("A script can read ")))
                .singleElement()
                .satisfies(line -> assertThat(quoted(line)).containsExactlyInAnyOrderElementsOf(variables("pig")));
    }

    /** The page still has each of these words elsewhere, and a family that begins in the same way. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            `UNIT.block`         |                 | no row for hero.block
            `UNIT.STATUS`        |                 | no row for enemy.weak
            `card.cost`          |                 | no row for card.cost
            `stacks`             |                 | no row for gain.stacks
            `UNIT.last.NAME`     |                 | no row for target.last.myIntent
            `enemies.hp`         | `enemies.maxHp` | no variable for enemies.maxHp
            `copies.here`        | `spent.NAME`    | no variable for spent.NAME
            """)
    void aNameThatIsMissingOrMadeUpIsFound(String name, String instead, String fault) throws IOException {
        String spoiled = page("variables.md").replace(name, instead == null ? "" : instead);

        assertThat(faults(spoiled, variables(FIGHT))).contains(fault);
    }
}
