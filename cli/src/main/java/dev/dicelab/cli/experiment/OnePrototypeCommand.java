package dev.dicelab.cli.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.study.Study;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command about one prototype. */
abstract class OnePrototypeCommand extends ExperimentCommand {
    @Parameters(index = "0", paramLabel = "PROTOTYPE", description = "A built-in or a file.")
    private String prototype = "";

    abstract Experiment experiment(CellFactory factory, Request request);

    @Override
    Study study(CellFactory factory, SharedOptions options, boolean details) {
        return Study.of(experiment(factory, options.request("", List.of(Reference.typed("PROTOTYPE", prototype)))));
    }
}
