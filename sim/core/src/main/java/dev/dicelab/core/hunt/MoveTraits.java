package dev.dicelab.core.hunt;

import dev.dicelab.core.game.View;
import java.util.List;
import java.util.Optional;

/** Describes each legal move by a few numbers, for a player that learns which of them to like. It sees nothing hidden. */
public interface MoveTraits {
    /**
     * One such number. Its name means the same in every build of a prototype.
     *
     * @param hunch how much a player likes it before learning
     * @param uses the card, if the trait says just that the move uses it; or else empty
     * @param verb the verb, if the trait says just that the move is of it and a player might shun that; or else empty
     */
    record Trait(String name, float hunch, String uses, String verb) {}

    /** Hears of the traits that a move has. */
    @FunctionalInterface
    interface Sink {
        void add(int trait, float amount);
    }

    List<Trait> all();

    void describe(View view, int action, Sink sink);

    /** Equal for moves that do the same thing to the same card or die, in whatever slot or place. */
    int kind(View view, int action);

    /** The card that a move plays, etches or uses, if there is one. */
    Optional<String> card(View view, int action);
}
