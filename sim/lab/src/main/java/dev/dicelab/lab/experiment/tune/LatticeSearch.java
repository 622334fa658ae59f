package dev.dicelab.lab.experiment.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.MersenneTwister;

/**
 * Finds the point of a grid with the lowest loss. A small grid is tried whole. On a large one it searches along each
 * axis from the start, since the smallest change is often to one setting; then in all directions with CMA-ES, which
 * copes with steps and noise; then among the neighbours of the best; and last it tries to do without each change.
 */
final class LatticeSearch {
    private static final int TRY_ALL = 150;
    private static final int SCAN = 8;
    private static final int POPULATION = 10;
    private static final int GENERATIONS_PER_AXIS = 6;
    private static final int MAX_POLISHES = 20;

    private final int[] sizes;
    private final IntPredicate ordered;
    private final ToDoubleFunction<List<Integer>> loss;
    private final Map<List<Integer>, Double> tried = new HashMap<>();
    private List<Integer> best;

    private LatticeSearch(
            int[] sizes, IntPredicate ordered, List<Integer> start, ToDoubleFunction<List<Integer>> loss) {
        this.sizes = sizes;
        this.ordered = ordered;
        this.loss = loss;
        this.best = start;
    }

    /**
     * Searches, asking for each point's loss at most once.
     *
     * @param sizes how many values each axis has
     * @param ordered whether neighbours on an axis are alike, as numbers are; along any other, every value is tried
     */
    static List<Integer> minimise(
            int[] sizes, IntPredicate ordered, List<Integer> start, long seed, ToDoubleFunction<List<Integer>> loss) {
        LatticeSearch search = new LatticeSearch(sizes, ordered, start, loss);
        search.at(start);
        if (gridSize(sizes) <= TRY_ALL) {
            search.tryAll(start, 0);
            return search.best;
        }
        for (int axis = 0; axis < sizes.length; axis++) {
            search.alongAxis(start, axis);
        }
        if (sizes.length > 1) {
            search.evolve(seed);
            search.polish();
            search.undoChanges(start);
        }
        return search.best;
    }

    /** About how many points a search tries. */
    static int expectedPoints(int[] sizes, IntPredicate ordered) {
        int perAxis = 3 * SCAN + (sizes.length > 1 ? POPULATION * GENERATIONS_PER_AXIS + 20 : 0);
        return gridSize(sizes) <= TRY_ALL
                ? (int) gridSize(sizes)
                : perAxis * sizes.length
                        + IntStream.range(0, sizes.length)
                                .filter(ordered.negate())
                                .map(axis -> sizes[axis])
                                .sum();
    }

    private static double gridSize(int[] sizes) {
        return IntStream.of(sizes).asDoubleStream().reduce(1, (a, b) -> a * b);
    }

    private void tryAll(List<Integer> point, int axis) {
        if (axis == sizes.length) {
            at(point);
            return;
        }
        for (int value = 0; value < sizes[axis]; value++) {
            tryAll(moved(point, axis, value), axis + 1);
        }
    }

    /** Scans a line, then the stretch around its best point, and so on down to single steps. */
    private void alongAxis(List<Integer> from, int axis) {
        int low = 0;
        int high = sizes[axis] - 1;
        List<Integer> lineBest = from;
        while (true) {
            int step = !ordered.test(axis) ? 1 : Math.max(1, (high - low + SCAN - 1) / SCAN);
            for (int value = low; value < high + step; value += step) {
                List<Integer> point = moved(from, axis, Math.min(value, high));
                if (at(point) < at(lineBest)) {
                    lineBest = point;
                }
            }
            if (step == 1) {
                return;
            }
            low = Math.max(0, lineBest.get(axis) - step);
            high = Math.min(sizes[axis] - 1, lineBest.get(axis) + step);
        }
    }

    /** Works in the unit cube, where each value of an axis has an equal stretch. */
    private void evolve(long seed) {
        int axes = sizes.length;
        double[] guess = new double[axes];
        Arrays.setAll(guess, axis -> (best.get(axis) + 0.5) / sizes[axis]);
        new CMAESOptimizer(GENERATIONS_PER_AXIS * axes, 0, true, 0, 10, new MersenneTwister(seed), false, null)
                .optimize(
                        MaxEval.unlimited(),
                        new ObjectiveFunction(unit -> at(IntStream.range(0, axes)
                                .mapToObj(axis -> clamp(axis, (int) (unit[axis] * sizes[axis])))
                                .toList())),
                        GoalType.MINIMIZE,
                        new InitialGuess(guess),
                        new SimpleBounds(new double[axes], filled(1)),
                        new CMAESOptimizer.Sigma(filled(0.25)),
                        new CMAESOptimizer.PopulationSize(POPULATION));
    }

    /** Steps along one axis or two at once, in strides that halve when nothing improves. */
    private void polish() {
        int longest = IntStream.of(sizes).max().orElseThrow();
        int parts = 16;
        for (int round = 0; round < MAX_POLISHES; round++) {
            List<Integer> from = best;
            for (int a = 0; a < sizes.length; a++) {
                for (List<Integer> stepped : neighbours(from, a, parts)) {
                    at(stepped);
                    for (int b = a + 1; b < sizes.length; b++) {
                        neighbours(stepped, b, parts).forEach(this::at);
                    }
                }
            }
            if (best.equals(from)) {
                if (longest / parts <= 1) {
                    return;
                }
                parts *= 2;
            }
        }
    }

    /** Puts each changed axis back, and lets another of the changed ones make up for it. */
    private void undoChanges(List<Integer> start) {
        for (int undone = 0; undone < sizes.length; undone++) {
            List<Integer> from = moved(best, undone, start.get(undone));
            boolean changed = !from.equals(best);
            at(from);
            for (int other = 0; changed && other < sizes.length; other++) {
                if (!from.get(other).equals(start.get(other))) {
                    alongAxis(from, other);
                }
            }
        }
    }

    private List<List<Integer>> neighbours(List<Integer> point, int axis, int parts) {
        int stride = Math.max(1, sizes[axis] / parts);
        return List.of(
                moved(point, axis, clamp(axis, point.get(axis) - stride)),
                moved(point, axis, clamp(axis, point.get(axis) + stride)));
    }

    private double at(List<Integer> point) {
        double value = tried.computeIfAbsent(point, loss::applyAsDouble);
        if (value < tried.getOrDefault(best, Double.POSITIVE_INFINITY)) {
            best = point;
        }
        return value;
    }

    private int clamp(int axis, int value) {
        return Math.max(0, Math.min(sizes[axis] - 1, value));
    }

    private double[] filled(double value) {
        return DoubleStream.generate(() -> value).limit(sizes.length).toArray();
    }

    private static List<Integer> moved(List<Integer> point, int axis, int value) {
        List<Integer> moved = new ArrayList<>(point);
        moved.set(axis, value);
        return List.copyOf(moved);
    }
}
