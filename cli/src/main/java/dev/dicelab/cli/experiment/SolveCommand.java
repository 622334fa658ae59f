package dev.dicelab.cli.experiment;

import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.solve.Solve;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description =
                "Work out a dice match or Pig exactly: best play, or any two policies that do not choose by chance.")
public final class SolveCommand extends OnePrototypeCommand {
    @Option(
            names = "--position",
            paramLabel = "KEY=VALUE",
            parameterConsumer = Assignments.class,
            description = "Rank the moves at a score, theirScore, turnScore, seat and, in a match, dice.")
    private List<String> position = new ArrayList<>();

    @Override
    Experiment experiment(CellFactory factory, Request request) {
        Node.Mapping described = new Node.Mapping(Map.of(), Origin.of("--position"));
        for (String assignment : position) {
            Change change = Change.parse("--position", assignment);
            if (described.entries().containsKey(change.path())) {
                throw change.error("this is given twice");
            }
            described = change.applyTo(described);
        }
        return new Solve(factory, request, position.isEmpty() ? null : Setting.root(described));
    }
}
