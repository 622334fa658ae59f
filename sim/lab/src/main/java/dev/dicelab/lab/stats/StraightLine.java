package dev.dicelab.lab.stats;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** The least-squares line through some figures, where it describes them. */
public final class StraightLine {
    /** A line fits if it misses no figure by more than this share of their range. */
    private static final double MOST_MISS = 0.05;

    private StraightLine() {}

    /** Empty for a curve, a zigzag or mere noise, and for two points, which any line would fit. */
    public static OptionalDouble slope(List<Double> xs, List<Double> ys) {
        SimpleRegression line = new SimpleRegression();
        IntStream.range(0, xs.size()).forEach(i -> line.addData(xs.get(i), ys.get(i)));
        double allowed = MOST_MISS * (Collections.max(ys) - Collections.min(ys));
        boolean fits = Set.copyOf(xs).size() > 2
                && allowed > 0
                && IntStream.range(0, xs.size())
                        .allMatch(i -> Math.abs(ys.get(i) - line.predict(xs.get(i))) <= allowed);
        return fits ? OptionalDouble.of(line.getSlope()) : OptionalDouble.empty();
    }
}
