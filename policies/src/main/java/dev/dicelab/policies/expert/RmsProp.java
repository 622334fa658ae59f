package dev.dicelab.policies.expert;

import java.util.Arrays;
import java.util.function.DoubleSupplier;

/** Moves a network toward the targets of some positions, by RMSProp (Tieleman and Hinton, 2012). */
final class RmsProp {
    /** How much of the mean squared gradient is kept at each step. */
    private static final float MEMORY = 0.99f;

    /** It keeps those means above the subnormal numbers, which are slow. */
    private static final float FLOOR = 1e-7f;

    private static final float WIN_WEIGHT = 2;
    private static final float DECAY = 0.01f;

    /** How far {@link #steady} goes toward the network at each step. */
    private static final float FOLLOWING = 0.05f;

    // The size of the weights that it starts with.
    private static final float FIRST_INPUT = 0.15f;
    private static final float FIRST_OUTPUT = 0.4f;

    private final Network network;
    private final float[] gradient;
    private final float[] squares;
    private final float[] sums = new float[Network.HIDDEN];
    private final float[] errors = new float[Network.HIDDEN];
    private final Prediction guess = new Prediction();

    /** A running mean of the network, which jitters less, and so is the one that plays. */
    final Network steady;

    /** Knots start at 0, so that one that is never met adds nothing to the trend. The luck is from -1 to 1. */
    RmsProp(Encoding encoding, DoubleSupplier luck) {
        network = new Network(encoding.inputs);
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            for (int sign = 0; sign < encoding.signs(); sign++) {
                network.weights[encoding.trend(sign) * Network.HIDDEN + unit] =
                        FIRST_INPUT * (float) luck.getAsDouble();
            }
            network.weights[network.toWin + unit] = FIRST_OUTPUT * (float) luck.getAsDouble();
            network.weights[network.toScore + unit] = network.weights[network.toWin + unit] / 3;
        }
        steady = new Network(encoding.inputs);
        System.arraycopy(network.weights, 0, steady.weights, 0, network.weights.length);
        gradient = new float[network.weights.length];
        squares = new float[gradient.length];
        Arrays.fill(squares, 1);
    }

    /** The loss is cross-entropy for the win, and squared error for the score. */
    void add(Terms position, Prediction target) {
        float[] weights = network.weights;
        network.sum(position, sums);
        network.output(sums, guess);
        float win = WIN_WEIGHT * (guess.win - target.win);
        float score = guess.score - target.score;
        gradient[network.biases] += win;
        gradient[network.biases + 1] += score;
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            float slope = (1 + Network.LEAK) / 2 + Math.copySign((1 - Network.LEAK) / 2, sums[unit]);
            gradient[network.toWin + unit] += win * slope * sums[unit];
            gradient[network.toScore + unit] += score * slope * sums[unit];
            errors[unit] = slope * (win * weights[network.toWin + unit] + score * weights[network.toScore + unit]);
        }
        spread(position);
    }

    private void spread(Terms position) {
        float[] g = gradient;
        for (int unit = 0; unit < Network.HIDDEN; unit += 8) {
            float e0 = errors[unit];
            float e1 = errors[unit + 1];
            float e2 = errors[unit + 2];
            float e3 = errors[unit + 3];
            float e4 = errors[unit + 4];
            float e5 = errors[unit + 5];
            float e6 = errors[unit + 6];
            float e7 = errors[unit + 7];
            for (int term = 0; term < position.size; term++) {
                int at = position.inputs[term] * Network.HIDDEN + unit;
                float amount = position.amounts[term];
                g[at] += amount * e0;
                g[at + 1] += amount * e1;
                g[at + 2] += amount * e2;
                g[at + 3] += amount * e3;
                g[at + 4] += amount * e4;
                g[at + 5] += amount * e5;
                g[at + 6] += amount * e6;
                g[at + 7] += amount * e7;
            }
        }
    }

    void step(float rate) {
        float[] weights = network.weights;
        for (int i = 0; i < weights.length; i++) {
            float square = MEMORY * squares[i] + (1 - MEMORY) * gradient[i] * gradient[i] + FLOOR;
            squares[i] = square;
            weights[i] -= rate * (gradient[i] / (float) Math.sqrt(square) + DECAY * weights[i]);
            gradient[i] = 0;
        }
        float[] mean = steady.weights;
        for (int i = 0; i < weights.length; i++) {
            mean[i] += FOLLOWING * (weights[i] - mean[i]);
        }
    }
}
