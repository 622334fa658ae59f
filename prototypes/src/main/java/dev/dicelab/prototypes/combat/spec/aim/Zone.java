package dev.dicelab.prototypes.combat.spec.aim;

import java.util.List;

/** Where a card of the deck lies. */
public enum Zone {
    DRAW,
    HAND,
    DISCARD,
    EXHAUST,
    /** Set aside, to join the hand at the next upkeep. */
    NEXT,
    /** In a slot, or being played. */
    PLAYED;

    public static final List<Zone> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal") // It is never stored.
    public int index() {
        return ordinal();
    }
}
