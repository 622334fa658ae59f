package dev.dicelab.core.dice;

import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.InputException;
import java.util.function.Function;

/** A parsed piece of dice notation. Each die costs one draw, from left to right. */
public sealed interface Notation permits Notation.Constant, Notation.Sum, Notation.Product, Pool {
    /**
     * Parses the whole text.
     *
     * @param blame makes the error, from a reason
     */
    static Notation parse(String text, Function<String, InputException> blame) {
        return new NotationParser(text, blame).parse();
    }

    /**
     * Rolls it, without allocating.
     *
     * @param scratch working space, of at least {@link #scratchSize}
     */
    long roll(RandomStream luck, int[] scratch);

    double mean();

    /** No roll is further from 0 than this. Exploding dice count at a length of run that never comes up. */
    double bound();

    int scratchSize();

    record Constant(long value) implements Notation {
        @Override
        public long roll(RandomStream luck, int[] scratch) {
            return value;
        }

        @Override
        public double mean() {
            return (double) value;
        }

        @Override
        public double bound() {
            return Math.abs(mean());
        }

        @Override
        public int scratchSize() {
            return 0;
        }
    }

    record Sum(Notation left, Notation right) implements Notation {
        @Override
        public long roll(RandomStream luck, int[] scratch) {
            return left.roll(luck, scratch) + right.roll(luck, scratch);
        }

        @Override
        public double mean() {
            return left.mean() + right.mean();
        }

        @Override
        public double bound() {
            return left.bound() + right.bound();
        }

        @Override
        public int scratchSize() {
            return Math.max(left.scratchSize(), right.scratchSize());
        }
    }

    record Product(Notation left, Notation right) implements Notation {
        @Override
        public long roll(RandomStream luck, int[] scratch) {
            return left.roll(luck, scratch) * right.roll(luck, scratch);
        }

        /** The two sides roll different dice, so their means multiply. */
        @Override
        public double mean() {
            return left.mean() * right.mean();
        }

        @Override
        public double bound() {
            return left.bound() * right.bound();
        }

        @Override
        public int scratchSize() {
            return Math.max(left.scratchSize(), right.scratchSize());
        }
    }
}
