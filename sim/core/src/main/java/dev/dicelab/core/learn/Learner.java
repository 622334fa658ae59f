package dev.dicelab.core.learn;

import dev.dicelab.core.policy.Policy;
import java.util.List;
import java.util.function.IntFunction;

/** A policy that must be trained before it plays. It has several trainings, which take turns at the games of a batch. */
public interface Learner extends Policy {
    /** Games are summed in this many groups by their index, and each group is one training's. */
    int GROUPS = 64;

    /** One stretch of a training: how many games it had played by the end, and how those of the stretch went. */
    record Stretch(int games, double winRate, double score) {}

    /** Which of so many trainings plays a game, or a group of games. */
    static int trainingOf(long gameIndex, int trainings) {
        return (int) (gameIndex % GROUPS) % trainings;
    }

    int trainings();

    /** How many games one training plays. */
    int fights();

    /** All of its settings that decide what {@link #train} gives. */
    String method();

    /** The same bytes on any machine. */
    byte[] train(int training);

    /**
     * How a training went.
     *
     * @throws IllegalArgumentException if {@link #train} did not make these bytes, for this game or another
     */
    List<Stretch> curve(byte[] trained);

    /** The policy that asks here for what each of so many trainings has learnt, when it first needs it. */
    Policy trained(int trainings, IntFunction<byte[]> source);
}
