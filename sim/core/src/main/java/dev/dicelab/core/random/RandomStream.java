package dev.dicelab.core.random;

/**
 * The luck of one purpose in one game: SplitMix64 (Steele, Lea and Flood, 2014), keyed by the game's seed and the
 * stream's name. A stream is cut into numbered parts, such as turns, so that drawing more in one leaves the others
 * as they were.
 */
public final class RandomStream implements Draws {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final long name;
    private long key;
    private long state;

    public RandomStream(String name) {
        this.name = Seeds.of(name);
    }

    /** Begins a game, at part 0. */
    public void start(long gameSeed) {
        key = mix(gameSeed ^ name);
        state = key;
    }

    /** Goes to the beginning of a part. Each has 2^32 draws to itself. */
    public void seek(int part) {
        state = key + ((long) part << 32) * GAMMA;
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /** From 0 to {@code bound - 1}, in exactly one draw: its top 63 bits as a fraction, times the bound. */
    @Override
    public long below(long bound) {
        return Math.multiplyHigh(nextLong() >>> 1, 2 * bound);
    }

    public int nextInt(int bound) {
        return (int) below(bound);
    }

    /** A draw at a distance from the present position, which stays as it is. Offset 0 is the next draw. */
    public long peek(long offset) {
        return draw(state, offset);
    }

    public void skip() {
        state += GAMMA;
    }

    public void copyInto(RandomStream other) {
        other.key = key;
        other.state = state;
    }

    static long draw(long state, long index) {
        return mix(state + (index + 1) * GAMMA);
    }

    static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
