package dev.dicelab.lab.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.hunt.Build;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Explains the swings of screened decks as a sum of what each piece is worth, by ridge regression. What that leaves
 * unexplained points to pieces that work together.
 */
final class AdditiveFit {
    /** Just enough to make the equations solvable, where every deck has as many pieces. */
    private static final double RIDGE = 0.1;

    /** By deck, how much better it did than its pieces say. */
    final Map<Build, Double> surplus = new LinkedHashMap<>();

    /** A pair, and the mean surplus of the decks that have it. */
    record Hint(List<String> pair, double surplus, int decks) {
        /** In standard errors, but for a factor that all pairs share. */
        double strength() {
            return surplus * Math.sqrt(decks);
        }
    }

    AdditiveFit(List<String> pool, Map<Build, Double> swings) {
        Map<String, Integer> columns = new HashMap<>();
        pool.forEach(name -> columns.put(name, columns.size()));
        Function<Build, int[]> present = build -> build.pieces().stream()
                .flatMap(name -> Stream.ofNullable(columns.get(name)))
                .mapToInt(Integer::intValue)
                .toArray();
        double mean = swings.values().stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(0);
        int width = Math.max(1, pool.size());
        RealMatrix normal = MatrixUtils.createRealIdentityMatrix(width).scalarMultiply(RIDGE);
        RealVector sums = new ArrayRealVector(width);
        swings.forEach((build, swing) -> {
            int[] own = present.apply(build);
            for (int one : own) {
                sums.addToEntry(one, swing - mean);
                IntStream.of(own).forEach(other -> normal.addToEntry(one, other, 1));
            }
        });
        RealVector worth = new CholeskyDecomposition(normal).getSolver().solve(sums);
        swings.forEach((build, swing) -> surplus.put(
                build,
                swing
                        - mean
                        - IntStream.of(present.apply(build))
                                .mapToDouble(worth::getEntry)
                                .sum()));
    }

    /** The root mean square of the surpluses. */
    double scatter() {
        return Math.sqrt(surplus.values().stream()
                .mapToDouble(each -> each * each)
                .average()
                .orElse(0));
    }

    /**
     * The pairs that stand out most, but for those already tried. Each one's surplus is taken off its decks before the
     * next is chosen, so that a pair does not stand out merely by the company that it kept.
     */
    List<Hint> hints(int count, Set<List<String>> tried) {
        Map<Build, Double> left = new LinkedHashMap<>(surplus);
        Map<List<String>, List<Build>> decks = new LinkedHashMap<>();
        left.keySet()
                .forEach(build -> Subsets.of(build.pieces(), 2)
                        .filter(pair -> !tried.contains(pair))
                        .forEach(pair -> decks.computeIfAbsent(pair, key -> new ArrayList<>())
                                .add(build)));
        List<Hint> hints = new ArrayList<>();
        while (hints.size() < count && !decks.isEmpty()) {
            Hint best = decks.entrySet().stream()
                    .map(pair -> new Hint(
                            pair.getKey(),
                            pair.getValue().stream()
                                    .mapToDouble(build -> left.getOrDefault(build, 0.0))
                                    .average()
                                    .orElse(0),
                            pair.getValue().size()))
                    .max(Comparator.comparing(Hint::strength))
                    .orElseThrow();
            requireNonNull(decks.remove(best.pair())).forEach(build -> left.merge(build, -best.surplus(), Double::sum));
            hints.add(best);
        }
        return hints;
    }
}
