package dev.dicelab.prototypes.combat.state;

/** Small sets of dice, cards or faces, as the bits of a long. */
public final class Bits {
    private Bits() {}

    /** As many of the lowest bits, up to all 64. */
    public static long first(int count) {
        return count == 0 ? 0 : count >= Long.SIZE ? -1L : (1L << count) - 1;
    }

    public static boolean has(long bits, int index) {
        return (bits >>> index & 1) != 0;
    }

    public static int lowest(long bits) {
        return Long.numberOfTrailingZeros(bits);
    }

    public static long rest(long bits) {
        return bits & (bits - 1);
    }
}
