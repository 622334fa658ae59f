package dev.dicelab.policies.expert;

import dev.dicelab.core.learn.Sign;
import java.util.Arrays;
import java.util.List;

/**
 * Turns signs into a network's inputs. A share or a count gives one input in proportion to it, from which the network
 * learns the trend, and is split between the two nearest of a row of knots, from which it learns the bends.
 */
final class Encoding {
    /** Always 1. */
    static final int BIAS = 0;

    private static final int SHARE_STEPS = 10;

    /** Knots lie at 1, 2, 4 and so on. */
    private static final int DOUBLINGS = 8;

    private static final int MOST_TERMS = 3;

    final int inputs;
    private final Sign.Scale[] scales;
    private final int[] first;

    Encoding(List<Sign> signs) {
        scales = signs.stream().map(Sign::scale).toArray(Sign.Scale[]::new);
        first = new int[scales.length + 1];
        first[0] = BIAS + 1;
        for (int sign = 0; sign < scales.length; sign++) {
            first[sign + 1] = first[sign]
                    + switch (scales[sign]) {
                        case PLAIN -> 1;
                        case SHARE -> SHARE_STEPS + 2;
                        case COUNT -> DOUBLINGS + 2;
                    };
        }
        inputs = first[scales.length];
    }

    int signs() {
        return scales.length;
    }

    /** The input that grows with a sign. Those up to the next sign's are its knots. */
    int trend(int sign) {
        return first[sign];
    }

    /** With room for any {@link #change}. */
    Terms newTerms() {
        return new Terms(2 * MOST_TERMS * scales.length + Terms.STRIDE + 1);
    }

    void encode(float[] signs, Terms into) {
        into.size = 0;
        into.add(BIAS, Terms.ONE);
        for (int sign = 0; sign < signs.length; sign++) {
            if (signs[sign] != 0) {
                change(sign, 0, signs[sign], into);
            }
        }
        into.close();
    }

    /** Makes the signs of one position those of another, and gives what that adds to the inputs. */
    void change(float[] from, float[] to, Terms into) {
        into.size = 0;
        for (int sign = nextChange(from, to, 0); sign >= 0; sign = nextChange(from, to, sign + 1)) {
            change(sign, from[sign], to[sign], into);
            from[sign] = to[sign];
        }
        into.close();
    }

    /** Or -1. The JDK compares with vector instructions. */
    private static int nextChange(float[] from, float[] to, int start) {
        int further = Arrays.mismatch(from, start, to.length, to, start, to.length);
        return further < 0 ? -1 : start + further;
    }

    private void change(int sign, float from, float to, Terms into) {
        int at = first[sign];
        if (scales[sign] == Sign.Scale.PLAIN) {
            into.add(at, whole(to) - whole(from));
        } else if (scales[sign] == Sign.Scale.SHARE) {
            into.add(at, share(at, from, -1, into) + share(at, to, 1, into));
        } else {
            into.add(at, count(at, from, -1, into) + count(at, to, 1, into));
        }
    }

    private static int whole(float amount) {
        return (int) (amount * Terms.ONE);
    }

    /** Adds the terms of the knots, or takes them off, and returns the same for the trend. */
    private static int share(int at, float value, int side, Terms into) {
        if (value <= 0) {
            return 0;
        }
        between(at + 1, Math.min(Terms.ONE * SHARE_STEPS, whole(value * SHARE_STEPS)), side, into);
        return side * Math.min(4 * Terms.ONE, whole(2 * value));
    }

    private static int count(int at, float value, int side, Terms into) {
        if (value == 0) {
            return 0;
        }
        int size = Math.min(Terms.ONE << (DOUBLINGS - 1), whole(Math.abs(value)));
        int doublings = Integer.numberOfTrailingZeros(Integer.highestOneBit(Math.max(1, size / Terms.ONE)));
        int steps = doublings * Terms.ONE + (size >> doublings);
        between(at + 1, value > 0 ? steps : 0, side, into);
        return (value > 0 ? side : -side) * steps / 2;
    }

    private static void between(int knots, int steps, int side, Terms into) {
        int beyond = steps % Terms.ONE;
        into.add(knots + steps / Terms.ONE, side * (Terms.ONE - beyond));
        into.add(knots + steps / Terms.ONE + 1, side * beyond);
    }
}
