package dev.dicelab.lab.replay;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.results.ReplayResult;
import org.jspecify.annotations.Nullable;

/** {@code replay}: one game of a batch. */
public final class Replay {
    private Replay() {}

    /**
     * Plays the game.
     *
     * @param rolls recorded rolls to take in place of the seed's: numbers, or the name of a file of them
     * @throws BrokenGame if an error stops it
     */
    public static ReplayResult of(CellFactory factory, Request request, long game, @Nullable Setting rolls) {
        factory.load(request.prototype("replay"), request.changes()).requireMoves(GameSetup.NO_REPLAY);
        Cell cell = factory.cell(request.onlyRecipe(factory, "replay", Request.DEFAULT_POLICY));
        Recorder recorder = new Recorder(
                new GameSetup(cell, request.seed(), game, rolls == null ? null : GameSetup.rolls(rolls), false),
                Recorder.Follower.NOBODY);
        recorder.replay(null);
        return recorder.result(null);
    }
}
