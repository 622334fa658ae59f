package dev.dicelab.policies.expert;

import dev.dicelab.core.learn.Sign;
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
        return new Terms(2 * MOST_TERMS * scales.length + 2);
    }

    void encode(float[] signs, Terms into) {
        into.size = 0;
        into.add(BIAS, 1);
        for (int sign = 0; sign < signs.length; sign++) {
            if (signs[sign] != 0) {
                add(sign, signs[sign], 1, into);
            }
        }
    }

    /** What must be added to the inputs of one position to give those of another. */
    void change(float[] from, float[] to, Terms into) {
        into.size = 0;
        for (int sign = 0; sign < to.length; sign++) {
            if (from[sign] == to[sign]) {
                continue;
            }
            if (scales[sign] == Sign.Scale.PLAIN) {
                into.add(first[sign], to[sign] - from[sign]);
            } else {
                add(sign, from[sign], -1, into);
                add(sign, to[sign], 1, into);
            }
        }
    }

    private void add(int sign, float value, float side, Terms into) {
        int at = first[sign];
        if (scales[sign] == Sign.Scale.PLAIN) {
            into.add(at, side * value);
        } else if (scales[sign] == Sign.Scale.SHARE) {
            if (value > 0) {
                into.add(at, side * 2 * Math.min(2, value));
                between(at + 1, Math.min(1, value) * SHARE_STEPS, side, into);
            }
        } else if (value != 0) {
            float size = Math.min(1 << (DOUBLINGS - 1), Math.abs(value));
            int doublings = Math.max(0, Math.getExponent(size));
            float steps = doublings + size / (1 << doublings);
            into.add(at, side * Math.copySign(steps / 2, value));
            between(at + 1, value > 0 ? steps : 0, side, into);
        }
    }

    private static void between(int knots, float steps, float side, Terms into) {
        int below = (int) steps;
        into.add(knots + below, side * (below + 1 - steps));
        into.add(knots + below + 1, side * (steps - below));
    }
}
