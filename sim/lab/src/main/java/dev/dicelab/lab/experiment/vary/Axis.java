package dev.dicelab.lab.experiment.vary;

import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** A setting and the values that it is to take. */
public record Axis(String path, List<Change> values) {
    /** The values as numbers, or nothing unless they all are. */
    public List<Double> numbers() {
        List<Double> numbers = values.stream()
                .flatMap(value -> number(value.value()).stream())
                .map(BigDecimal::doubleValue)
                .toList();
        return numbers.size() == values.size() ? numbers : List.of();
    }

    public static Optional<BigDecimal> number(Node value) {
        return Numbers.parseShare(value.text());
    }
}
