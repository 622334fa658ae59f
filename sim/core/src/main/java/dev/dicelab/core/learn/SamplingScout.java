package dev.dicelab.core.learn;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.random.Seeds;
import java.io.Reader;
import java.util.Arrays;

/** See {@link Scout#sampling}. */
final class SamplingScout implements Scout {
    private static final int WORLDS = 12;

    private final GameState world;
    private final float[] signs;
    private final Reader reader;

    SamplingScout(GameState world, float[] signs, Reader reader) {
        this.world = world;
        this.signs = signs;
        this.reader = reader;
    }

    @Override
    public boolean afterstates(GameState from, int action, long seed, Visitor visitor) {
        for (int i = 0; i < WORLDS; i++) {
            from.imagine(world, Seeds.game(seed, i));
            world.apply(action);
            if (world.outcome() == Outcome.PLAYING) {
                Arrays.fill(signs, 0);
                reader.read(world, signs);
            }
            visitor.visit(world, signs, 1.0 / WORLDS);
        }
        return true;
    }
}
