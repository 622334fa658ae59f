package dev.dicelab.cli.experiment;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.hunt.Hunt;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(name = "hunt", description = "Search a pool of cards for broken combos, endless turns and dead cards.")
public final class HuntCommand extends OnePrototypeCommand {
    @Override
    Experiment experiment(CellFactory factory, Request request) {
        boolean seated = !request.policies().isEmpty()
                || request.opponent() != null
                || !Recipe.without(request.changes(), Recipe.SEATS).equals(request.changes());
        if (seated) {
            throw new InputException("hunt brings its own players, so it takes no policy and no opponent");
        }
        if (request.effort().precision().isPresent()) {
            throw new InputException("--precision: hunt plays to a budget; give that with --games");
        }
        if (perGame) {
            throw new InputException("--per-game: hunt keeps no rows of games");
        }
        return new Hunt(factory, request, Optional.ofNullable(games).map(count -> Setting.option("--games", count)));
    }
}
