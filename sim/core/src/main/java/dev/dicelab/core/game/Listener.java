package dev.dicelab.core.game;

/** Hears a game's events as they happen. */
@FunctionalInterface
public interface Listener {
    /**
     * Reports one event with its fields, padded with zeros.
     *
     * @param event a position in {@link Game#events}
     */
    void on(int event, int first, int second, int third);

    /** Whether it has any use for an event. A game may ask once, and spare itself the others. */
    default boolean wants(int event) {
        return true;
    }

    /** Whether it is also told what happens in a {@link GameState#isLeadUp lead-up}. */
    default boolean followsLeadUp() {
        return false;
    }
}
