package dev.dicelab.core.dice.odds;

/** A calculation is past its limits. The message is the reason, and the caller adds what was asked. */
public final class TooLargeException extends RuntimeException {
    public TooLargeException(String reason) {
        super(reason);
    }
}
