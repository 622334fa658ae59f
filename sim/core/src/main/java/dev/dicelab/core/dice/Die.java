package dev.dicelab.core.dice;

import dev.dicelab.core.random.RandomStream;

/**
 * A die with evenly likely faces from {@code low} to {@code high}.
 *
 * @param rerollLow the lowest face that is rolled again
 * @param rerollHigh the highest such face; below {@code rerollLow} if there is none
 * @param rerollOnce whether the second roll stands, whatever it shows
 */
record Die(int low, int high, int rerollLow, int rerollHigh, boolean rerollOnce) {
    static Die plain(int low, int high) {
        return new Die(low, high, 1, 0, false);
    }

    int sides() {
        return high - low + 1;
    }

    int rerolledSides() {
        return Math.max(0, rerollHigh - rerollLow + 1);
    }

    int roll(RandomStream luck) {
        int face = low + luck.nextInt(sides());
        while (isRerolled(face)) {
            face = low + luck.nextInt(sides());
            if (rerollOnce) {
                break;
            }
        }
        return face;
    }

    double chance(int face) {
        double first = isRerolled(face) ? 0 : 1;
        return rerollOnce
                ? (first + (double) rerolledSides() / sides()) / sides()
                : first / (sides() - rerolledSides());
    }

    private boolean isRerolled(int face) {
        return face >= rerollLow && face <= rerollHigh;
    }
}
