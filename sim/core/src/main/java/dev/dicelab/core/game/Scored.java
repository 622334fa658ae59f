package dev.dicelab.core.game;

/** The ability of a {@link Game} to say more of a finished game than who won, which lets a search see small gains. */
public interface Scored {
    /** How well it ended for the first seat; higher is better. */
    double score(GameState finished);
}
