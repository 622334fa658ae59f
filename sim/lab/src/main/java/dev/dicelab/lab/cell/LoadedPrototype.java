package dev.dicelab.lab.cell;

import dev.dicelab.core.game.Game;
import dev.dicelab.lab.game.BatchGame;

/** A prototype that has been checked. */
public record LoadedPrototype(Input input, String gameName, BatchGame game) {
    /** For something that needs positions or moves. A game without is refused, with this consequence. */
    public Game requireMoves(String consequence) {
        Game moves = game.byMoves();
        if (moves == null) {
            throw input.error(input.label() + " " + BatchGame.NO_MOVES + ", so " + consequence);
        }
        return moves;
    }
}
