package dev.dicelab.cli.experiment;

import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.run.Run;
import dev.dicelab.lab.study.Study;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Play prototypes, and compare each with the first of its game.")
public final class RunCommand extends ExperimentCommand {
    @Mixin
    BandOption band = showsBand();

    @Parameters(paramLabel = "PROTOTYPE", arity = "1..*", description = "Built-ins or files.")
    private List<String> prototypes = new ArrayList<>();

    @Override
    Study study(CellFactory factory, SharedOptions options, boolean details) {
        return Study.of(new Run(factory, options.request("", references(prototypes)), details));
    }
}
