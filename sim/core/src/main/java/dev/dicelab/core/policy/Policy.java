package dev.dicelab.core.policy;

import java.util.List;

/** A way to play one prototype. Immutable, and shared by all threads. */
public interface Policy {
    /** A player to be reused for game after game, on one thread. */
    Player newPlayer();

    /** Things in the policy that are valid but probably not meant. */
    default List<String> warnings() {
        return List.of();
    }
}
