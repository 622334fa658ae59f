package dev.dicelab.core.hunt;

import java.util.Set;

/**
 * Something that a hero can have or lack: a card, equipment, a reward or a relic.
 *
 * @param held how many the hero starts with
 * @param chosen whether it is meant to be wanted, as a curse, a potion of healing or a built-in handicap is not
 * @param words those of its rules, and of the statuses and cards that it gives
 */
public record Piece(String name, boolean inDeck, int held, boolean chosen, Set<String> words) {
    /** Whether it is a part of the hero, which no deck does without. */
    public boolean isInborn() {
        return !inDeck && !chosen && held > 0;
    }
}
