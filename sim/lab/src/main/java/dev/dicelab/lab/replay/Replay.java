package dev.dicelab.lab.replay;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Workshop;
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
    public static ReplayResult of(Workshop workshop, Request request, long game, @Nullable Setting rolls) {
        workshop.load(request.prototype("replay"), request.changes()).requireMoves(Sitting.NO_REPLAY);
        Cell cell = workshop.cell(request.onlyRecipe(workshop, "replay", Request.DEFAULT_POLICY));
        Recorder recorder = new Recorder(
                new Sitting(cell, request.seed(), game, rolls == null ? null : Sitting.rolls(rolls), false),
                Recorder.Follower.NOBODY);
        recorder.replay(null);
        return recorder.result(null);
    }
}
