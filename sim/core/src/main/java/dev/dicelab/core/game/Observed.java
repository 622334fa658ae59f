package dev.dicelab.core.game;

import java.util.List;

/** The ability of a {@link Game} to show its positions to a player that learns what they are worth. */
public interface Observed {
    /** What can be seen of a position, as named numbers that the prototype decides. None describes an action. */
    List<Variable> inputs();

    /**
     * Shows the positions that a legal action leads to, before any further card is drawn or die is rolled. There are
     * several where its effects leave an outcome to chance. The view stays as it is.
     */
    void afterstates(View view, int action, Visitor visitor);

    @FunctionalInterface
    interface Visitor {
        /** The position is good only during the call, and only for reading variables. The chances add up to 1. */
        void visit(View after, double chance);
    }
}
