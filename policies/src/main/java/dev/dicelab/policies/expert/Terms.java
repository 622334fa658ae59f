package dev.dicelab.policies.expert;

/** A sparse row of a network's inputs: which of them, and how much of each. */
final class Terms {
    /** An amount of 1. Amounts are whole numbers, so that one which is added can be taken off again exactly. */
    static final int ONE = 1 << 10;

    /** How many one pass over the hidden units takes in. The JIT does not vectorise a pass of more. */
    static final int STRIDE = 4;

    final int[] inputs;
    final int[] amounts;
    int size;

    Terms(int room) {
        inputs = new int[room];
        amounts = new int[room];
    }

    void add(int input, int amount) {
        inputs[size] = input;
        amounts[size] = amount;
        size += amount == 0 ? 0 : 1;
    }

    /** Fills up the last stride with terms of nothing. */
    void close() {
        for (int term = size; term < size + STRIDE - 1; term++) {
            amounts[term] = 0;
        }
    }

    float amount(int term) {
        return (float) amounts[term] / ONE;
    }

    Terms copy() {
        Terms copy = new Terms(size + STRIDE - 1);
        System.arraycopy(inputs, 0, copy.inputs, 0, size);
        System.arraycopy(amounts, 0, copy.amounts, 0, size);
        copy.size = size;
        return copy;
    }
}
