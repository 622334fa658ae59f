package dev.dicelab.prototypes.match;

import dev.dicelab.core.random.RandomStream;

/** The six dice as they lie, and the holds that the latest throw offers. A mask has bit 0 for the first die. */
final class Throw {
    static final int ALL = 0b111111;
    /** No throw has more; 1-1-1-5-5-5 has 15. */
    static final int MAX_HOLDS = 16;

    /** By a mask and a count: the lowest that many dice of the mask. */
    private static final byte[] LOWEST = new byte[(ALL + 1) << 3];

    static {
        for (int mask = 0; mask <= ALL; mask++) {
            int rest = mask;
            for (int count = 1; count <= Holds.DICE; count++) {
                rest &= rest - 1;
                LOWEST[mask << 3 | count] = (byte) (mask ^ rest);
            }
        }
    }

    private final int[] faces = new int[Holds.DICE];
    /** The masks of the holds, in the rules' order. */
    private final int[] holds = new int[MAX_HOLDS];
    /** By mask; valid where {@link #offered} has the bit. */
    private final int[] points = new int[ALL + 1];

    private int holdCount;
    private long offered;
    private int thrown;

    /** Throws the dice of a mask. Every die uses up its draw, thrown or not, so that each keeps its own luck. */
    void roll(int mask, RandomStream luck) {
        for (int die = 0; die < Holds.DICE; die++) {
            if ((mask >>> die & 1) != 0) {
                faces[die] = 1 + luck.nextInt(6);
            } else {
                luck.skip();
            }
        }
        read(mask);
    }

    /** Lays the dice of a mask down as given, in place of a throw. */
    void place(int mask, int[] given) {
        System.arraycopy(given, 0, faces, 0, Holds.DICE);
        read(mask);
    }

    private void read(int mask) {
        thrown = mask;
        int key = 0;
        // Eight bits for each face: the mask of the dice that show it.
        long showing = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int die = Integer.numberOfTrailingZeros(rest);
            key += Holds.keyOf(faces[die]);
            showing |= 1L << (8 * faces[die] + die);
        }
        long[] scoring = Holds.of(key);
        holdCount = scoring.length;
        offered = 0;
        for (int i = 0; i < scoring.length; i++) {
            int held = 0;
            for (int face = 1; face <= 6; face++) {
                held |= LOWEST[(int) ((showing >>> (8 * face)) & ALL) << 3 | Holds.count(Holds.key(scoring[i]), face)];
            }
            offered |= 1L << held;
            points[held] = Holds.points(scoring[i]);
            int at = i;
            for (; at > 0 && Holds.tie(scoring[at - 1], scoring[i]) && holds[at - 1] > held; at--) {
                holds[at] = holds[at - 1];
            }
            holds[at] = held;
        }
    }

    int holdCount() {
        return holdCount;
    }

    int hold(int index) {
        return holds[index];
    }

    boolean offers(int mask) {
        return mask <= ALL && (offered >>> mask & 1) != 0;
    }

    /** The points of an offered hold, or of holding nothing. */
    int points(int mask) {
        return points[mask];
    }

    /** The dice to throw after a hold. */
    int next(int held) {
        return held == thrown ? ALL : thrown ^ held;
    }

    int face(int die) {
        return faces[die];
    }

    /** The faces as the digits of one number, the first die leading. */
    int digits() {
        int digits = 0;
        for (int face : faces) {
            digits = digits * 10 + face;
        }
        return digits;
    }

    void copyInto(Throw other) {
        other.place(thrown, faces);
    }
}
