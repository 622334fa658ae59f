package dev.dicelab.policies.expert;

/** A sparse row of a network's inputs: which of them, and how much of each. */
final class Terms {
    final int[] inputs;
    final float[] amounts;
    int size;

    Terms(int room) {
        inputs = new int[room];
        amounts = new float[room];
    }

    void add(int input, float amount) {
        inputs[size] = input;
        amounts[size] = amount;
        size += amount == 0 ? 0 : 1;
    }

    Terms copy() {
        Terms copy = new Terms(size);
        System.arraycopy(inputs, 0, copy.inputs, 0, size);
        System.arraycopy(amounts, 0, copy.amounts, 0, size);
        copy.size = size;
        return copy;
    }
}
