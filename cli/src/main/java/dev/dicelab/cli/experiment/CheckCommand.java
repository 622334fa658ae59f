package dev.dicelab.cli.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.check.Check;
import dev.dicelab.lab.study.Study;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        preprocessor = GatingCommand.ReportWithdrawal.class,
        description = "Give a verdict on each clause of a charter, for CI.")
public final class CheckCommand extends GatingCommand {
    @Parameters(paramLabel = "PROTOTYPE", arity = "1..*", description = "Built-ins or files.")
    private List<String> prototypes = new ArrayList<>();

    @Option(
            names = "--charter",
            paramLabel = "FILE",
            required = true,
            description = "A file, or a built-in such as combat.")
    private String charter = "";

    @Override
    Study study(CellFactory factory, SharedOptions options, boolean details) {
        if (options.precision().isPresent()) {
            throw new InputException("--precision: a check plays until each clause is decided; --games sets the most");
        }
        if (perGame) {
            throw new InputException("--per-game: a check gives no rows of games; use run");
        }
        return Study.of(Check.of(factory, "", references(prototypes), Reference.typed("--charter", charter), options));
    }
}
