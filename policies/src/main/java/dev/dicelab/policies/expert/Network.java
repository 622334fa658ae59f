package dev.dicelab.policies.expert;

/**
 * One hidden layer of leaky ReLUs, and two outputs: the chance to win, and the final score. It uses only the arithmetic
 * that IEEE 754 fixes, in a fixed order, so it gives the same bits on any processor.
 */
final class Network {
    /** A multiple of 8, which is how many sums are kept in registers at once. */
    static final int HIDDEN = 32;

    static final float LEAK = 0.1f;

    /** The rows of {@link #weights} after those of the inputs: the two outputs' weights, and their biases. */
    static final int OUTPUT_ROWS = 3;

    private static final float[] NOTHING = new float[HIDDEN];

    /** A row of {@link #HIDDEN} for each input. */
    final float[] weights;

    final int toWin;
    final int toScore;
    final int biases;

    Network(int inputs) {
        weights = new float[size(inputs)];
        toWin = inputs * HIDDEN;
        toScore = toWin + HIDDEN;
        biases = toScore + HIDDEN;
    }

    static int size(int inputs) {
        return (inputs + OUTPUT_ROWS) * HIDDEN;
    }

    void sum(Terms terms, float[] into) {
        add(NOTHING, terms, into);
    }

    /** The hidden units' sums, with some terms added. */
    void add(float[] sums, Terms terms, float[] into) {
        float[] w = weights;
        for (int unit = 0; unit < HIDDEN; unit += 8) {
            float s0 = sums[unit];
            float s1 = sums[unit + 1];
            float s2 = sums[unit + 2];
            float s3 = sums[unit + 3];
            float s4 = sums[unit + 4];
            float s5 = sums[unit + 5];
            float s6 = sums[unit + 6];
            float s7 = sums[unit + 7];
            for (int term = 0; term < terms.size; term++) {
                int at = terms.inputs[term] * HIDDEN + unit;
                float amount = terms.amounts[term];
                s0 += amount * w[at];
                s1 += amount * w[at + 1];
                s2 += amount * w[at + 2];
                s3 += amount * w[at + 3];
                s4 += amount * w[at + 4];
                s5 += amount * w[at + 5];
                s6 += amount * w[at + 6];
                s7 += amount * w[at + 7];
            }
            into[unit] = s0;
            into[unit + 1] = s1;
            into[unit + 2] = s2;
            into[unit + 3] = s3;
            into[unit + 4] = s4;
            into[unit + 5] = s5;
            into[unit + 6] = s6;
            into[unit + 7] = s7;
        }
    }

    static float active(float sum) {
        return (1 + LEAK) / 2 * sum + (1 - LEAK) / 2 * Math.abs(sum);
    }

    void output(float[] sums, Prediction into) {
        float win = weights[biases];
        float score = weights[biases + 1];
        for (int unit = 0; unit < HIDDEN; unit++) {
            float active = active(sums[unit]);
            win += active * weights[toWin + unit];
            score += active * weights[toScore + unit];
        }
        into.set(logistic(win), score);
    }

    /** With e^x as (1 + x / 32)^32, which needs no library. */
    private static float logistic(float logit) {
        float power = 1 + Math.min(16, Math.abs(logit)) / 32;
        for (int i = 0; i < 5; i++) {
            power *= power;
        }
        return (logit < 0 ? 1 : power) / (1 + power);
    }
}
