package dev.dicelab.lab.experiment.tune;

import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.experiment.vary.Axis;
import dev.dicelab.lab.experiment.vary.Vary;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A setting that {@code tune} may turn: its values, and how far each is from the present one. */
final class TunedSetting {
    private static final int MAX_VALUES = 100_001;

    final Axis axis;
    /** The position of the value nearest to the present one. */
    final int start;

    private final double[] distances;

    /**
     * Lays out the values.
     *
     * @param present the value in the files, if the setting is there
     * @param isValid whether the prototype can be made with a change
     */
    TunedSetting(Vary vary, @Nullable Node present, Predicate<Change> isValid) {
        Optional<BigDecimal> now = present == null ? Optional.empty() : Axis.number(present);
        axis = vary.axis(range -> stepped(vary, range, now, isValid), MAX_VALUES);
        List<Double> numbers = axis.numbers();
        distances = new double[axis.values().size()];
        if (now.isPresent() && !numbers.isEmpty()) {
            double span = Collections.max(numbers) - Collections.min(numbers);
            Arrays.setAll(distances, i -> Math.abs(numbers.get(i) - now.get().doubleValue()) / (span > 0 ? span : 1));
        } else {
            Arrays.setAll(distances, i -> isPresent(axis.values().get(i).value(), present) ? 0 : 1);
        }
        start = IntStream.range(0, distances.length)
                .boxed()
                .min(Comparator.comparing(i -> distances[i]))
                .orElseThrow();
    }

    /** The size of the change to a value, as a share of the range; 1 for any change of what is not a number. */
    double distance(int position) {
        return distances[position];
    }

    private static boolean isPresent(Node value, @Nullable Node present) {
        return present == null ? value instanceof Node.Off : Trees.same(value, present);
    }

    /**
     * A range goes by whole numbers unless it, or the present value, is written with a fraction and the setting takes
     * one. Then it goes by a power of ten that gives some hundreds of steps.
     */
    private static Vary.Range stepped(
            Vary vary, Vary.Range range, Optional<BigDecimal> now, Predicate<Change> isValid) {
        BigDecimal low = range.from().min(range.to());
        BigDecimal high = range.from().max(range.to());
        BigDecimal span = high.subtract(low);
        int magnitude = span.precision() - span.scale();
        boolean fractional = low.scale() > 0
                || high.scale() > 0
                || now.filter(value -> value.scale() > 0).isPresent();
        BigDecimal fine = BigDecimal.ONE.scaleByPowerOfTen(magnitude - 3);
        BigDecimal wholeLow = low.setScale(0, RoundingMode.CEILING);
        BigDecimal wholeHigh = high.setScale(0, RoundingMode.FLOOR);
        BigDecimal probe = now.orElse(low).setScale(0, RoundingMode.FLOOR).add(new BigDecimal("0.5"));
        if (wholeLow.compareTo(wholeHigh) > 0
                || (fractional
                        && magnitude < 3
                        && (now.filter(value -> !Numbers.isWhole(value)).isPresent()
                                || isValid.test(vary.at(probe))
                                || isValid.test(vary.at(probe.subtract(BigDecimal.ONE)))))) {
            return new Vary.Range(low, high, fine);
        }
        return new Vary.Range(wholeLow, wholeHigh, BigDecimal.ONE.scaleByPowerOfTen(Math.max(0, magnitude - 5)));
    }
}
