package dev.dicelab.core.game;

import java.util.List;

/** The ability of a {@link Narrated} game to say which of a prototype's parts keep some events going. */
public interface Traced {
    /** Each by name, and once. */
    record Parts(List<String> cards, List<String> passives) {
        public static final Parts NONE = new Parts(List.of(), List.of());
    }

    /** The parts that act in a stretch of a game, or that made it possible in the events before it. */
    Parts behind(List<Told> stretch, List<Told> before);
}
