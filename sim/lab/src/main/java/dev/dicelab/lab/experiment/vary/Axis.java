package dev.dicelab.lab.experiment.vary;

import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A setting and the values that it is to take. */
public record Axis(String path, List<Change> values) {
    /** The values as numbers, or nothing unless they all are. */
    public List<Double> numbers() {
        List<Double> numbers = new ArrayList<>();
        for (Change value : values) {
            Optional<BigDecimal> number = number(value.value());
            if (number.isEmpty()) {
                return List.of();
            }
            numbers.add(number.get().doubleValue());
        }
        return numbers;
    }

    public static Optional<BigDecimal> number(Node value) {
        return value instanceof Node.Scalar scalar ? Numbers.parseShare(scalar.text()) : Optional.empty();
    }
}
