package dev.dicelab.cli.experiment;

import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.tournament.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "tournament", description = "Play every policy against every other, from both seats.")
public final class TournamentCommand extends OnePrototypeCommand {
    @Parameters(index = "1..*", paramLabel = "P", description = "More policies, after those of --policy.")
    private List<String> more = new ArrayList<>();

    @Override
    List<String> policies() {
        return Stream.concat(super.policies().stream(), more.stream()).toList();
    }

    @Override
    Experiment experiment(CellFactory factory, Request request) {
        return new Tournament(factory, request);
    }
}
