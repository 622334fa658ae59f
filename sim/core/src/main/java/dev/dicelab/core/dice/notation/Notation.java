package dev.dicelab.core.dice.notation;

import dev.dicelab.core.random.Draws;
import dev.dicelab.core.settings.InputException;
import java.util.List;
import java.util.function.Function;

/** A parsed piece of dice notation. Each die costs one draw, from left to right. */
public sealed interface Notation permits Notation.Constant, Notation.Sum, Notation.Product, Pool {
    /**
     * Parses the whole text as an amount in a game, which is small enough for {@link #roll} and {@link #mean}.
     *
     * @param blame makes the error, from a reason
     */
    static Notation parse(String text, Function<String, InputException> blame) {
        return new NotationParser(text, blame).amount();
    }

    /** Parses the whole text, which may be too large for anything but a {@link Trace} or a {@link NotationOdds}. */
    static Notation parseAnySize(String text, Function<String, InputException> blame) {
        return new NotationParser(text, blame).parse();
    }

    /**
     * Rolls it, without allocating.
     *
     * @param scratch working space, of at least {@link #scratchSize}
     */
    long roll(Draws luck, int[] scratch);

    double mean();

    /** Roughly its standard deviation. Keeping, exploding and rolling again are left out of it. */
    double spread();

    /** No roll is further from 0 than this. Exploding dice count at a length of run that never comes up. */
    double bound();

    int scratchSize();

    /** Its terms with dice, from left to right. */
    default List<Notation> pools() {
        List<Notation> sides = this instanceof Sum sum
                ? List.of(sum.left(), sum.right())
                : this instanceof Product product ? List.of(product.left(), product.right()) : List.of();
        return this instanceof Pool
                ? List.of(this)
                : sides.stream().flatMap(side -> side.pools().stream()).toList();
    }

    /** About how many draws a roll takes: the mean. */
    default double draws() {
        return pools().stream().mapToDouble(pool -> ((Pool) pool).meanDraws()).sum();
    }

    /** Whether it rolls at least one die of two or more sides. */
    default boolean hasChance() {
        return pools().stream()
                .map(Pool.class::cast)
                .anyMatch(pool -> pool.count() > 0 && pool.die().sides() > 1);
    }

    record Constant(long value) implements Notation {
        @Override
        public long roll(Draws luck, int[] scratch) {
            return value;
        }

        @Override
        public double mean() {
            return (double) value;
        }

        @Override
        public double spread() {
            return 0;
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
        public long roll(Draws luck, int[] scratch) {
            return left.roll(luck, scratch) + right.roll(luck, scratch);
        }

        @Override
        public double mean() {
            return left.mean() + right.mean();
        }

        @Override
        public double spread() {
            return StrictMath.hypot(left.spread(), right.spread());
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
        public long roll(Draws luck, int[] scratch) {
            return left.roll(luck, scratch) * right.roll(luck, scratch);
        }

        /** The two sides roll different dice, so their means multiply. */
        @Override
        public double mean() {
            return left.mean() * right.mean();
        }

        @Override
        public double spread() {
            return StrictMath.hypot(left.spread() * right.mean(), right.spread() * left.mean());
        }

        @Override
        public double bound() {
            // A factor of 0 must not hide how large the other side gets on the way.
            return Math.max(1, left.bound()) * Math.max(1, right.bound());
        }

        @Override
        public int scratchSize() {
            return Math.max(left.scratchSize(), right.scratchSize());
        }
    }
}
