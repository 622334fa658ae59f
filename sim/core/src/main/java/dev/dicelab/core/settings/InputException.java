package dev.dicelab.core.settings;

/** A fault in a user's file or option. The message is complete and is shown as it is. */
public final class InputException extends RuntimeException {
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
