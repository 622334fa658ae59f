package dev.dicelab.policies.expert;

/**
 * A network as it plays. Its first layer is in whole numbers, whose sums are the same in any order. So they can be
 * carried from one position to the next.
 */
final class Model {
    /** What 1 is worth in a sum. */
    private static final float UNIT = Network.STEP / Terms.ONE;

    /** The size of a usual score. */
    final float scale;

    private final int[][] rows;
    private final Network outputs = new Network(0);

    Model(Network network, float scale) {
        this.scale = scale;
        rows = new int[network.inputs][Network.HIDDEN];
        follow(network);
    }

    /** Takes on the weights of a network of the same size. */
    void follow(Network network) {
        for (int input = 0; input < rows.length; input++) {
            int[] row = rows[input];
            float[] weights = network.rows[input];
            for (int unit = 0; unit < Network.HIDDEN; unit++) {
                row[unit] = (int) (weights[unit] / Network.STEP);
            }
        }
        outputs.copy(0, network, network.inputs, Network.OUTPUT_ROWS);
    }

    /** Adds some terms to the hidden units' sums. */
    void add(Terms terms, int[] sums) {
        for (int term = 0; term < terms.size; term += Terms.STRIDE) {
            add(terms.inputs, terms.amounts, term, sums);
        }
    }

    private void add(int[] inputs, int[] amounts, int first, int[] sums) {
        int[] row0 = rows[inputs[first]];
        int[] row1 = rows[inputs[first + 1]];
        int[] row2 = rows[inputs[first + 2]];
        int[] row3 = rows[inputs[first + 3]];
        int amount0 = amounts[first];
        int amount1 = amounts[first + 1];
        int amount2 = amounts[first + 2];
        int amount3 = amounts[first + 3];
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            sums[unit] += amount0 * row0[unit] + amount1 * row1[unit] + amount2 * row2[unit] + amount3 * row3[unit];
        }
    }

    void output(int[] sums, Prediction into) {
        float[] toWin = outputs.toWin;
        float[] toScore = outputs.toScore;
        float win = 0;
        float score = 0;
        for (int unit = 0; unit < Network.HIDDEN; unit += 2) {
            float even = Network.active(sums[unit]);
            float odd = Network.active(sums[unit + 1]);
            win += even * toWin[unit] + odd * toWin[unit + 1];
            score += even * toScore[unit] + odd * toScore[unit + 1];
        }
        into.set(Network.logistic(outputs.biases[0] + UNIT * win), outputs.biases[1] + UNIT * score);
    }
}
