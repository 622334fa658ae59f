package dev.dicelab.core.game;

/** How a game stands, seen from the first seat. */
public enum Outcome {
    PLAYING,
    WIN,
    LOSS,
    TIMEOUT
}
