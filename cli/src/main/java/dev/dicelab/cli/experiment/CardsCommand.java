package dev.dicelab.cli.experiment;

import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.cards.Cards;
import picocli.CommandLine.Command;

@Command(name = "cards", description = "Measure one more copy of each card against a card that does nothing.")
public final class CardsCommand extends OnePrototypeCommand {
    @Override
    Experiment experiment(CellFactory factory, Request request) {
        return new Cards(factory, request);
    }
}
