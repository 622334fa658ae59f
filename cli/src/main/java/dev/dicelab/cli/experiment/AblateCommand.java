package dev.dicelab.cli.experiment;

import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.ablate.Ablation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "ablate", description = "Switch off each rule in turn, to see what it is worth.")
public final class AblateCommand extends OnePrototypeCommand {
    @Mixin
    BandOption band = showsBand();

    @Override
    Experiment experiment(CellFactory factory, Request request) {
        return new Ablation(factory, request);
    }
}
