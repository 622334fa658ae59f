package dev.dicelab.policies.expert;

import java.util.Arrays;

/**
 * One hidden layer of leaky ReLUs, and two outputs: the chance to win, and the final score. It uses only the arithmetic
 * that IEEE 754 fixes, in a fixed order for each unit, so it gives the same bits on any processor and at any width of vector.
 */
final class Network {
    static final int HIDDEN = 32;
    static final float LEAK = 0.1f;

    /** A network plays, and is stored, with its weights in whole steps of this size. */
    static final float STEP = 0x1p-10f;

    /** The rows after those of the inputs: the two outputs' weights, and their biases. */
    static final int OUTPUT_ROWS = 3;

    final int inputs;

    /** The weights of each input. Each row is an array, since the JIT vectorises only loops whose arrays share one index. */
    final float[][] rows;

    final float[] toWin;
    final float[] toScore;
    final float[] biases;

    Network(int inputs) {
        this.inputs = inputs;
        rows = new float[inputs + OUTPUT_ROWS][HIDDEN];
        toWin = rows[inputs];
        toScore = rows[inputs + 1];
        biases = rows[inputs + 2];
    }

    /** Copies some rows of another network. */
    void copy(int row, Network other, int otherRow, int count) {
        for (int i = 0; i < count; i++) {
            System.arraycopy(other.rows[otherRow + i], 0, rows[row + i], 0, HIDDEN);
        }
    }

    /** The hidden units' sums. */
    void sum(Terms terms, float[] sums) {
        Arrays.fill(sums, 0);
        for (int term = 0; term < terms.size; term += Terms.STRIDE) {
            add(terms, term, sums);
        }
    }

    private void add(Terms terms, int first, float[] sums) {
        float[] row0 = rows[terms.inputs[first]];
        float[] row1 = rows[terms.inputs[first + 1]];
        float[] row2 = rows[terms.inputs[first + 2]];
        float[] row3 = rows[terms.inputs[first + 3]];
        float amount0 = terms.amount(first);
        float amount1 = terms.amount(first + 1);
        float amount2 = terms.amount(first + 2);
        float amount3 = terms.amount(first + 3);
        for (int unit = 0; unit < HIDDEN; unit++) {
            sums[unit] += (amount0 * row0[unit] + amount1 * row1[unit]) + (amount2 * row2[unit] + amount3 * row3[unit]);
        }
    }

    /** The reverse: adds to each term's row its amount of some numbers. */
    void spread(Terms terms, float[] byUnit) {
        for (int term = 0; term < terms.size; term += Terms.STRIDE) {
            spread(terms, term, byUnit);
        }
    }

    private void spread(Terms terms, int first, float[] byUnit) {
        float[] row0 = rows[terms.inputs[first]];
        float[] row1 = rows[terms.inputs[first + 1]];
        float[] row2 = rows[terms.inputs[first + 2]];
        float[] row3 = rows[terms.inputs[first + 3]];
        float amount0 = terms.amount(first);
        float amount1 = terms.amount(first + 1);
        float amount2 = terms.amount(first + 2);
        float amount3 = terms.amount(first + 3);
        for (int unit = 0; unit < HIDDEN; unit++) {
            float each = byUnit[unit];
            row0[unit] += amount0 * each;
            row1[unit] += amount1 * each;
            row2[unit] += amount2 * each;
            row3[unit] += amount3 * each;
        }
    }

    /** From the hidden units' sums. */
    void output(float[] sums, Prediction into) {
        float win = biases[0];
        float score = biases[1];
        for (int unit = 0; unit < HIDDEN; unit++) {
            float active = active(sums[unit]);
            win += active * toWin[unit];
            score += active * toScore[unit];
        }
        into.set(logistic(win), score);
    }

    static float active(float sum) {
        return (1 + LEAK) / 2 * sum + (1 - LEAK) / 2 * Math.abs(sum);
    }

    /** With e^x as (1 + x / 32)^32, which needs no library. */
    static float logistic(float logit) {
        float power = 1 + Math.min(16, Math.abs(logit)) / 32;
        for (int i = 0; i < 5; i++) {
            power *= power;
        }
        return (logit < 0 ? 1 : power) / (1 + power);
    }
}
