package dev.dicelab.core.dice.odds;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row of probabilities. Arithmetic is exact if all that goes into it is, and it stays small; else it is rounded. */
sealed interface Weights {
    /** About 200 digits. No fraction has a longer denominator. */
    int MAX_BITS = 665;

    /** Less than this is dropped, well before doubles lose their precision. */
    double FLOOR = 1e-300;

    Rounded rounded();

    OddsValue get(int index);

    /** Each entry is the sum of those up to it, from the first or from the last. */
    Weights running(boolean fromFirst);

    record Exact(List<BigInteger> counts, BigInteger denominator) implements Weights {
        int size() {
            return counts.size();
        }

        @Override
        public Rounded rounded() {
            return new Rounded(counts.stream()
                    .mapToDouble(count -> new Fraction(count, denominator).value())
                    .toArray());
        }

        @Override
        public OddsValue get(int index) {
            return OddsValue.of(new Fraction(counts.get(index), denominator));
        }

        @Override
        public Weights running(boolean fromFirst) {
            BigInteger[] sums = new BigInteger[size()];
            BigInteger sum = BigInteger.ZERO;
            for (int i = 0; i < sums.length; i++) {
                int at = fromFirst ? i : sums.length - 1 - i;
                sum = sum.add(counts.get(at));
                sums[at] = sum;
            }
            return new Exact(List.of(sums), denominator);
        }
    }

    final class Rounded implements Weights {
        private final double[] chances;

        Rounded(double[] chances) {
            Arrays.setAll(chances, i -> chances[i] < FLOOR ? 0 : chances[i]);
            this.chances = chances;
        }

        int size() {
            return chances.length;
        }

        @Override
        public Rounded rounded() {
            return this;
        }

        @Override
        public OddsValue get(int index) {
            return OddsValue.rounded(Math.min(1, chances[index]));
        }

        @Override
        public Weights running(boolean fromFirst) {
            double[] sums = new double[size()];
            double sum = 0;
            for (int i = 0; i < sums.length; i++) {
                int at = fromFirst ? i : sums.length - 1 - i;
                sum += chances[at];
                sums[at] = sum;
            }
            return new Rounded(sums);
        }

        private int[] nonZero() {
            return IntStream.range(0, size()).filter(i -> chances[i] > 0).toArray();
        }
    }

    static Weights of(BigInteger[] counts, BigInteger denominator) {
        // Reducing a very long fraction takes longer than it could save.
        BigInteger common = denominator.bitLength() > 4 * MAX_BITS ? BigInteger.ONE : denominator;
        for (int i = 0; i < counts.length && !common.equals(BigInteger.ONE); i++) {
            common = common.gcd(counts[i].mod(common));
        }
        BigInteger divisor = common;
        Exact exact =
                new Exact(Stream.of(counts).map(count -> count.divide(divisor)).toList(), denominator.divide(divisor));
        return exact.denominator().bitLength() > MAX_BITS ? exact.rounded() : exact;
    }

    /**
     * Multiplies each entry of one row by each of the other, and adds the product at a place.
     *
     * @param consecutive whether the place goes up by one with each entry of the second row, which is much faster
     */
    static Weights product(
            Weights first,
            Weights second,
            int size,
            IntBinaryOperator place,
            boolean consecutive,
            WorkLimit workLimit) {
        if (first instanceof Exact a
                && second instanceof Exact b
                && workLimit.allowsExact((long) a.size() * b.size())) {
            BigInteger[] counts = zeros(size);
            for (int i = 0; i < a.size(); i++) {
                for (int j = 0; j < b.size(); j++) {
                    int at = place.applyAsInt(i, j);
                    counts[at] =
                            counts[at].add(a.counts().get(i).multiply(b.counts().get(j)));
                }
            }
            return of(counts, a.denominator().multiply(b.denominator()));
        }
        Rounded a = first.rounded();
        Rounded b = second.rounded();
        int[] rows = a.nonZero();
        int[] columns = b.nonZero();
        workLimit.spend((double) rows.length * columns.length * (consecutive ? 1 : 10) + 20.0 * size);
        double[] sums = new double[size];
        for (int i = 0; i < rows.length && columns.length > 0; i++) {
            double factor = a.chances[rows[i]];
            if (consecutive) {
                addTimes(
                        sums, place.applyAsInt(rows[i], 0), factor, b.chances, columns[0], columns[columns.length - 1]);
            } else {
                for (int j : columns) {
                    sums[place.applyAsInt(rows[i], j)] += factor * b.chances[j];
                }
            }
        }
        return new Rounded(sums);
    }

    /** Adds rows up, each entry at the place that {@code places} has for it; one at -1 is left out. */
    static Weights sum(List<Weights> rows, List<int[]> places, int size) {
        BigInteger common = BigInteger.ONE;
        for (Weights row : rows) {
            if (!(row instanceof Exact exact) || common.bitLength() > MAX_BITS) {
                return roundedSum(rows, places, size);
            }
            common = common.divide(common.gcd(exact.denominator())).multiply(exact.denominator());
        }
        BigInteger[] counts = zeros(size);
        for (int row = 0; row < rows.size(); row++) {
            Exact exact = (Exact) rows.get(row);
            BigInteger factor = common.divide(exact.denominator());
            for (int i = 0; i < exact.size(); i++) {
                int at = places.get(row)[i];
                if (at >= 0) {
                    counts[at] = counts[at].add(exact.counts().get(i).multiply(factor));
                }
            }
        }
        return of(counts, common);
    }

    private static Weights roundedSum(List<Weights> rows, List<int[]> places, int size) {
        double[] sums = new double[size];
        for (int row = 0; row < rows.size(); row++) {
            double[] chances = rows.get(row).rounded().chances;
            for (int i = 0; i < chances.length; i++) {
                int at = places.get(row)[i];
                if (at >= 0) {
                    sums[at] += chances[i];
                }
            }
        }
        return new Rounded(sums);
    }

    private static void addTimes(double[] sums, int offset, double factor, double[] row, int first, int last) {
        // Products below the floor would be dropped anyway, and are very slow to work out.
        double least = FLOOR / factor;
        int from = first;
        int to = last;
        while (from <= to && row[from] < least) {
            from++;
        }
        while (to > from && row[to] < least) {
            to--;
        }
        for (int j = from; j <= to; j++) {
            sums[offset + j] += factor * row[j];
        }
    }

    private static BigInteger[] zeros(int size) {
        BigInteger[] counts = new BigInteger[size];
        Arrays.fill(counts, BigInteger.ZERO);
        return counts;
    }
}
