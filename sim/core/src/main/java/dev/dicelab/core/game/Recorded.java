package dev.dicelab.core.game;

import dev.dicelab.core.settings.Setting;
import java.util.Collection;
import java.util.List;

/** The ability of a {@link Game} to take its rolls from a record, such as that of a physical die. */
public interface Recorded {
    /** Checks every roll, and refuses one that the die cannot show. */
    Playback playback(List<Setting> rolls);

    /**
     * A game that uses up recorded rolls.
     *
     * @param state its {@link GameState#apply} throws {@link Exhausted}, and changes nothing, if it needs a roll and has none
     * @param unused the rolls that it has yet to take
     */
    record Playback(GameState state, Collection<?> unused) {}

    /** The record ends before the game does. */
    final class Exhausted extends RuntimeException {
        public Exhausted() {
            super("the recorded rolls are used up");
        }
    }
}
