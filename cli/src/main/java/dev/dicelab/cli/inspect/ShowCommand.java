package dev.dicelab.cli.inspect;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Format;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.game.BatchGame;
import dev.dicelab.lab.json.Fields.IfPresent;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.Envelope;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.text.TextReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code show}. Its table form is a valid file, with the reference as comments, so that it can be saved and edited. */
@Command(
        name = "show",
        description = "Print a prototype with all that it extends merged in, and what a script can read of it.")
public final class ShowCommand extends Subcommand {
    private static final int MOST_NAMES = 8;

    @Parameters(paramLabel = "PROTOTYPE", description = "A built-in or a file.")
    private String prototype = "";

    @Option(names = "--policy", paramLabel = "P", description = "Print this policy for the prototype, in its place.")
    private @Nullable String policy;

    @Option(names = "--set", paramLabel = "PATH=VALUE", description = "Change a setting first.")
    private List<String> changes = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or csv.")
    private String format = "table";

    @Override
    public Integer call() throws IOException {
        Format form = Format.of(format);
        CellFactory factory = main.factory();
        Reference named = Reference.typed("PROTOTYPE", prototype);
        List<Change> set = Change.parseSets(changes);
        String player = policy == null ? anyPolicy(factory, factory.load(named, set)) : policy;
        Cell cell = factory.cell(new Recipe(named, Reference.typed("--policy", player), null, set, ""));
        Node.Mapping file = Trees.pruned(
                (policy == null ? cell.prototype() : cell.policies().get(0)).content());
        main.streams.print(
                switch (form) {
                    case TABLE ->
                        YamlWriter.file(file) + "\n"
                                + reference(cell)
                                        .lines()
                                        .map(line -> ("# " + line).strip() + "\n")
                                        .collect(Collectors.joining());
                    case JSON -> Json.text(Envelope.of(shown(cell)));
                    case CSV -> csv(file);
                });
        cell.warnings().forEach(main.streams::warn);
        return ExitCode.DONE;
    }

    /** A prototype can be shown even if its game has no default policy. */
    private static String anyPolicy(CellFactory factory, LoadedPrototype loaded) {
        return loaded.game().byMoves() == null || factory.hasPolicy(loaded.gameName(), Request.DEFAULT_POLICY)
                ? Request.DEFAULT_POLICY
                : "random";
    }

    private static List<String> verbs(Cell cell) {
        return cell.hasMoves() ? cell.moves().verbs() : List.of();
    }

    private static List<Variable> variables(Cell cell) {
        return cell.hasMoves() ? cell.moves().variables() : List.of();
    }

    private static String reference(Cell cell) {
        BatchGame game = cell.game();
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Note(
                cell.hasMoves()
                        ? "Verbs: " + String.join(", ", verbs(cell)) + "."
                        : "This game " + BatchGame.NO_MOVES + ". No script can play it."));
        blocks.add(new Block.Note("Metrics: "
                + String.join(", ", game.metrics().stream().map(Metric::name).toList()) + "."));
        if (!game.rules().isEmpty()) {
            blocks.add(new GridBuilder<>("", game.rules())
                    .words("Can be off", Rule::path)
                    .words("Rule", Rule::sentence)
                    .build());
        }
        if (!variables(cell).isEmpty()) {
            blocks.add(new GridBuilder<>("", families(variables(cell)))
                    .words("Variable", Variable::name)
                    .words(
                            "For",
                            variable -> variable.verbs().equals(verbs(cell)) ? "" : String.join(" ", variable.verbs()))
                    .words("Meaning", Variable::meaning)
                    .build());
        }
        return TextReport.of(Page.of("What a script can do and read", blocks), false);
    }

    /** Variables that differ only in their last word, such as one for each card, share a row. */
    private static List<Variable> families(List<Variable> variables) {
        Map<List<Object>, List<Variable>> alike = variables.stream()
                .collect(Collectors.groupingBy(
                        variable -> List.of(stem(variable), variable.verbs(), variable.meaning()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return alike.values().stream()
                .map(family -> {
                    Variable first = family.get(0);
                    List<String> words = family.stream()
                            .map(variable ->
                                    variable.name().substring(stem(first).length()))
                            .toList();
                    return family.size() == 1
                            ? first
                            : new Variable(
                                    stem(first) + "NAME",
                                    first.meaning() + " NAME is "
                                            + (words.size() > MOST_NAMES
                                                    ? "such as " + Words.list(words.subList(0, 3), "or")
                                                    : Words.list(words, "or"))
                                            + ".",
                                    first.verbs(),
                                    first.reading());
                })
                .toList();
    }

    private static String stem(Variable variable) {
        return variable.name().contains(".")
                ? variable.name().substring(0, variable.name().lastIndexOf('.') + 1)
                : variable.name();
    }

    record ShownVariable(String name, List<String> verbs, String meaning) {}

    record Shown(
            String kind,
            @OneLine Node prototype,
            @IfPresent @OneLine @Nullable Node policy,
            List<String> verbs,
            List<String> metrics,
            List<Rule> rules,
            List<ShownVariable> variables,
            List<String> warnings) {}

    private Shown shown(Cell cell) {
        return new Shown(
                "show",
                cell.prototype().content(),
                policy == null ? null : Trees.pruned(cell.policies().get(0).content()),
                verbs(cell),
                cell.metrics().stream().map(Metric::name).toList(),
                cell.game().rules(),
                variables(cell).stream()
                        .map(variable -> new ShownVariable(variable.name(), variable.verbs(), variable.meaning()))
                        .toList(),
                cell.warnings());
    }

    private static String csv(Node.Mapping file) {
        Csv csv = new Csv();
        Trees.paths(file).forEach((path, value) -> {
            if (Trees.children(value).isEmpty()) {
                csv.row().text("path", path).text("value", YamlWriter.inline(value));
            }
        });
        return csv.write();
    }
}
