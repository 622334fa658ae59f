package dev.dicelab.core.policy;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A way to play one prototype. Immutable, and shared by all threads. */
public interface Policy {
    /** A player to be reused for game after game, on one thread. */
    Player newPlayer();

    /** Things in the policy that are valid but probably not meant. */
    default List<String> warnings() {
        return List.of();
    }

    /** The variables that it decides by, if those are all that it knows of a position. */
    default Optional<Set<String>> reads() {
        return Optional.empty();
    }

    /** Whether it always makes the same choice in the same position. */
    default boolean isDeterministic() {
        return false;
    }

    /** The policy to play in a seat of a two-seat game, against an opponent of this name. Most take no notice of who that is. */
    default Policy facing(int seat, Policy opponent, String name) {
        return this;
    }
}
