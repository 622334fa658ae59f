package dev.dicelab.core.game;

/** A fault of a prototype or a policy that shows only in play. The play loop adds the policy, seed and game. */
public final class PlayException extends RuntimeException {
    public PlayException(String message) {
        super(message);
    }
}
