package dev.dicelab.core.dice.notation;

/**
 * Which dice of a term count. With the dice in ascending order, they are those from {@link #from} up to {@link #to}.
 *
 * @param dice how many are named
 * @param highest whether those are the highest or the lowest
 * @param drops whether they are the ones that do not count
 */
record Keep(int dice, boolean highest, boolean drops) {
    static final Keep ALL = new Keep(0, false, true);

    int from(int rolled) {
        return highest == drops ? 0 : drops ? dice : rolled - dice;
    }

    int to(int rolled) {
        return highest != drops ? rolled : drops ? rolled - dice : dice;
    }

    boolean keepsAll() {
        return drops && dice == 0;
    }
}
