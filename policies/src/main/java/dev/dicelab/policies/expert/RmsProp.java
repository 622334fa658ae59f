package dev.dicelab.policies.expert;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Moves a network toward the targets of some positions, by RMSProp (Tieleman and Hinton, 2012). */
final class RmsProp {
    /** How much of the mean squared gradient is kept at each step. */
    private static final float MEMORY = 0.99f;

    /** It keeps those means above the subnormal numbers, which are slow. */
    private static final float FLOOR = 1e-7f;

    private static final float WIN_WEIGHT = 2;
    private static final float DECAY = 0.01f;

    /** How far {@link #steady} goes toward the network at each step. */
    private static final float FOLLOWING = 0.08f;

    // The size of the weights that it starts with.
    private static final float FIRST_INPUT = 0.15f;
    private static final float FIRST_OUTPUT = 0.4f;

    private final Network network;
    private final Network gradient;
    private final Network squares;
    private final float[] sums = new float[Network.HIDDEN];
    private final float[] errors = new float[Network.HIDDEN];
    private final Prediction guess = new Prediction();

    /** By row, whether it has ever had a gradient. Many knots never do, and so stay at 0. */
    private final boolean[] met;

    /** A running mean of the network, which jitters less, and so is the one that plays. */
    final Network steady;

    /** Knots start at 0, so that one that is never met adds nothing to the trend. The luck is from -1 to 1. */
    RmsProp(Encoding encoding, DoubleSupplier luck) {
        network = new Network(encoding.inputs);
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            for (int sign = 0; sign < encoding.signs(); sign++) {
                network.rows[encoding.trend(sign)][unit] = FIRST_INPUT * (float) luck.getAsDouble();
            }
            network.toWin[unit] = FIRST_OUTPUT * (float) luck.getAsDouble();
            network.toScore[unit] = network.toWin[unit] / 3;
        }
        steady = new Network(encoding.inputs);
        steady.copy(0, network, 0, network.rows.length);
        gradient = new Network(encoding.inputs);
        squares = new Network(encoding.inputs);
        Stream.of(squares.rows).forEach(row -> Arrays.fill(row, 1));
        met = new boolean[network.rows.length];
        Arrays.fill(met, network.inputs, met.length, true);
    }

    /** The loss is cross-entropy for the win, and squared error for the score. */
    void add(Terms position, Prediction target) {
        network.sum(position, sums);
        network.output(sums, guess);
        float win = WIN_WEIGHT * (guess.win - target.win);
        float score = guess.score - target.score;
        gradient.biases[0] += win;
        gradient.biases[1] += score;
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            float slope = (1 + Network.LEAK) / 2 + Math.copySign((1 - Network.LEAK) / 2, sums[unit]);
            gradient.toWin[unit] += win * slope * sums[unit];
            gradient.toScore[unit] += score * slope * sums[unit];
            errors[unit] = slope * (win * network.toWin[unit] + score * network.toScore[unit]);
        }
        gradient.spread(position, errors);
        for (int term = 0; term < position.size; term++) {
            met[position.inputs[term]] = true;
        }
    }

    void step(float rate) {
        for (int row = 0; row < met.length; row++) {
            if (met[row]) {
                step(rate, network.rows[row], gradient.rows[row], squares.rows[row], steady.rows[row]);
            }
        }
    }

    private static void step(float rate, float[] weights, float[] slopes, float[] meanSquares, float[] means) {
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            float slope = slopes[unit];
            float square = MEMORY * meanSquares[unit] + (1 - MEMORY) * slope * slope + FLOOR;
            float weight = weights[unit] - rate * (slope / (float) Math.sqrt(square) + DECAY * weights[unit]);
            meanSquares[unit] = square;
            weights[unit] = weight;
            slopes[unit] = 0;
            means[unit] += FOLLOWING * (weight - means[unit]);
        }
    }
}
