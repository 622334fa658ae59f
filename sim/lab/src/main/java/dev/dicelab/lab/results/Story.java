package dev.dicelab.lab.results;

import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.lab.json.Fields.LineEach;
import java.util.List;

/**
 * One game of a cell, to step through.
 *
 * @param game its index, from 0
 * @param outcome for the first seat; {@code PLAYING} if the game is too long to be kept whole
 * @param start the dice before anything happened
 */
public record Story(
        long game,
        Outcome outcome,
        @LineEach List<DieView> start,
        @LineEach List<Scene> scenes) {
    /** A turn or a move in words, with the dice as it leaves them. */
    public record Scene(String text, List<DieView> dice) {}
}
