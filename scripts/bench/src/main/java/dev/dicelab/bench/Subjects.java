package dev.dicelab.bench;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.cell.Recipe;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The cells that the benchmarks play, by name. Files are found from the project's folder. */
final class Subjects {
    private static final String SAMPLES = "cli/src/test/resources/samples/";

    private static final String BATTLERS = "examples/battlers/";

    static final List<String> DECK_FIGHTS =
            List.of("worm", "louse-cultist", "nob", "sentries", "fungi-slime", "lagavulin");

    private Subjects() {}

    static Cell cell(String name) {
        return switch (name) {
            case "fight" -> cell(SAMPLES + "fight.yaml", SAMPLES + "reference-policy.yaml");
            case "match" -> cell(SAMPLES + "match.yaml", SAMPLES + "bank-policy.yaml", "opponent.bankAt=500");
            case "hard" -> cell("v26", "expert", "enemy.hp=150");
            case "competent", "search", "random", "expert" -> cell("v26", name);
            default ->
                DECK_FIGHTS.contains(name) || name.equals("armoury")
                        ? cell(BATTLERS + name + ".yaml", BATTLERS + name + "-player.yaml")
                        : cell(name, "competent");
        };
    }

    private static Cell cell(String prototype, String policy, String... changes) {
        return CellFactory.discover(Extensions.NONE, Path.of("scripts/bench/target/players"))
                .cell(new Recipe(
                        Reference.typed("prototype", prototype),
                        Reference.typed("policy", policy),
                        null,
                        Stream.of(changes)
                                .map(change -> Change.parse("set", change))
                                .toList(),
                        ""));
    }
}
