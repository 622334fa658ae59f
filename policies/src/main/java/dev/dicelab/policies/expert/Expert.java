package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The expert before it is trained.
 *
 * @param wanders whether it makes its choices between bouts at random. It is trained just the same
 */
record Expert(Game game, Observed observed, int fights, int trainings, String seed, boolean wanders)
        implements Learner {
    @Override
    public String method() {
        return fights + " " + seed;
    }

    /** No seed that can be typed leads to the games of a training. */
    @Override
    public byte[] train(int training) {
        RandomStream seeds = new RandomStream("training");
        seeds.start(Seeds.of(seed));
        return new Training(game, observed, fights, seeds.peek(training)).run().bytes();
    }

    @Override
    public List<Stretch> curve(byte[] trained) {
        return Learnt.read(trained).curve();
    }

    @Override
    public Policy trained(int count, IntFunction<byte[]> source) {
        return new TrainedExpert(this, count, source);
    }

    /** Outside the lab, nothing is kept. */
    @Override
    public Player newPlayer() {
        return trained(trainings, this::train).newPlayer();
    }
}
