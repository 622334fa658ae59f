package dev.dicelab.core.game;

/** A fault of a prototype or a policy that shows only in play. The play loop adds the policy, seed and game. */
public final class PlayException extends RuntimeException {
    private final boolean endless;

    public PlayException(String message) {
        this(message, false);
    }

    private PlayException(String message, boolean endless) {
        super(message);
        this.endless = endless;
    }

    /** For a turn that the game has stopped because it would not end by itself. */
    public static PlayException endless(String message) {
        return new PlayException(message, true);
    }

    public boolean isEndless() {
        return endless;
    }
}
