package dev.dicelab.core.learn;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.Seeds;
import java.util.Arrays;

/** Tries moves for a player that learns. It is given only imagined positions, which it leaves as they are. */
public interface Scout {
    /** Hears of the positions that a move leads to. Their chances add up to 1. */
    @FunctionalInterface
    interface Visitor {
        /** Both are good only during the call. The signs are written only if the game goes on. */
        void visit(GameState after, float[] signs, double chance);
    }

    /** Writes the {@link Observed#signs} of a position into an array of zeros. */
    @FunctionalInterface
    interface Reader {
        void read(View position, float[] signs);
    }

    /**
     * Shows where the game next comes to chance or to its end, if the player takes this action and after it only default
     * ones.
     *
     * @param seed the same for all actions that are compared
     * @return whether the action gets there by itself
     */
    boolean afterstates(GameState from, int action, long seed, Visitor visitor);

    /** Begins a game to learn from. It is the whole game, even where only a part of it is measured. */
    default void start(GameState state, long seed) {
        state.start(seed);
    }

    /** Takes the action on a copy, if nothing new is seen by it and it is worth planning further; and says whether. */
    default boolean advance(GameState from, int action, GameState into) {
        return false;
    }

    /** The game's score as it stands in a position that a visitor is shown, so that only what is to come must be learnt. */
    default double standing(GameState after) {
        return 0;
    }

    /** Whether a turn has gone on for so long that the player should end it. */
    default boolean isOverlong(View view) {
        return false;
    }

    /** One that needs nothing but the game's own moves: it plays each in a few imagined worlds. */
    static <G extends Game & Observed> Scout sampling(G game, Reader reader) {
        int worlds = 12;
        GameState world = game.newState();
        float[] signs = new float[game.signs().size()];
        return (from, action, seed, visitor) -> {
            for (int i = 0; i < worlds; i++) {
                from.imagine(world, Seeds.game(seed, i));
                world.apply(action);
                if (world.outcome() == Outcome.PLAYING) {
                    Arrays.fill(signs, 0);
                    reader.read(world, signs);
                }
                visitor.visit(world, signs, 1.0 / worlds);
            }
            return true;
        };
    }
}
