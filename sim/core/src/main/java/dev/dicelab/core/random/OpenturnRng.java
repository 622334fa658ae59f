package dev.dicelab.core.random;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * The generator of the Openturn game engine, draw for draw: Mulberry32, seeded by FNV-1a over the UTF-16 code units of
 * a text. Its period is only 2^32, so it is for matching that engine and not for batches. Not thread-safe.
 *
 * <p>A bad argument throws {@link IllegalArgumentException} and uses no draw. This class is public API.
 */
public final class OpenturnRng {
    private static final double TWO_TO_32 = 0x1p32;

    private final String seed;
    private int state;
    private long draws;

    /**
     * All that a generator is at one moment.
     *
     * @param state an unsigned 32-bit number
     */
    public record Snapshot(String seed, long state, long draws) {
        public Snapshot {
            requireNonNull(seed, "seed");
            require(state >= 0 && state < 1L << 32, "a state is from 0 to 4294967295, not " + state);
            require(draws >= 0, "a count of draws cannot be " + draws);
        }
    }

    private OpenturnRng(Snapshot snapshot) {
        seed = snapshot.seed();
        state = (int) snapshot.state();
        draws = snapshot.draws();
    }

    public static OpenturnRng create(String seed) {
        int hash = 0x811C9DC5;
        for (int i = 0; i < seed.length(); i++) {
            hash = (hash ^ seed.charAt(i)) * 0x01000193;
        }
        return restore(new Snapshot(seed, Integer.toUnsignedLong(hash), 0));
    }

    /** A generator that goes on from where the snapshot was taken. */
    public static OpenturnRng restore(Snapshot snapshot) {
        return new OpenturnRng(snapshot);
    }

    public Snapshot snapshot() {
        return new Snapshot(seed, Integer.toUnsignedLong(state), draws);
    }

    /** How many draws have been used since the seed. */
    public long draws() {
        return draws;
    }

    /** One draw: at least 0 and below 1. */
    public double next() {
        draws++;
        state += 0x6D2B79F5;
        int mixed = (state ^ (state >>> 15)) * (state | 1);
        mixed ^= mixed + (mixed ^ (mixed >>> 7)) * (mixed | 61);
        return Integer.toUnsignedLong(mixed ^ (mixed >>> 14)) / TWO_TO_32;
    }

    public boolean bool() {
        return bool(0.5);
    }

    /** True with a probability from 0 to 1. Even 0 and 1 use a draw. */
    public boolean bool(double probability) {
        require(probability >= 0 && probability <= 1, "a probability is from 0 to 1");
        return next() < probability;
    }

    /** The engine's {@code int}: from 0 to {@code maxExclusive - 1}. */
    public int nextInt(int maxExclusive) {
        return (int) nextLong(maxExclusive);
    }

    /** The same for a larger bound. The product is rounded as in JavaScript. */
    public long nextLong(long maxExclusive) {
        require(maxExclusive >= 1, "a bound must be 1 or more");
        return (long) (next() * (double) maxExclusive);
    }

    public <T> T pick(List<T> values) {
        require(!values.isEmpty(), "there is nothing to pick from");
        return values.get(nextInt(values.size()));
    }

    public int d4() {
        return die(4);
    }

    public int d6() {
        return die(6);
    }

    public int d8() {
        return die(8);
    }

    public int d10() {
        return die(10);
    }

    public int d12() {
        return die(12);
    }

    public int d20() {
        return die(20);
    }

    public int d100() {
        return die(100);
    }

    /** The sum of some dice, at a draw each. */
    public long dice(int count, int sides) {
        require(count >= 1 && sides >= 1, "a count of dice and their sides must be 1 or more");
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += die(sides);
        }
        return sum;
    }

    /** The higher of two d20s. */
    public int advantage() {
        return Math.max(d20(), d20());
    }

    /** The lower of two d20s. */
    public int disadvantage() {
        return Math.min(d20(), d20());
    }

    private int die(int sides) {
        return nextInt(sides) + 1;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
