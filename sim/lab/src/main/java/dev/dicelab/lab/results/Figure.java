package dev.dicelab.lab.results;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.stats.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A metric's estimate. */
public record Figure(Metric metric, Estimate estimate) {
    /** Each metric of a legend with the estimate of its name. */
    public static List<Figure> of(List<Metric> legend, Map<String, Estimate> estimates) {
        return legend.stream()
                .map(metric -> new Figure(
                        metric,
                        Optional.ofNullable(estimates.get(metric.name())).orElseThrow()))
                .toList();
    }

    static List<Metric> legend(List<Figure> figures) {
        return figures.stream().map(Figure::metric).toList();
    }

    public static Map<String, Estimate> estimates(List<Figure> figures) {
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        figures.forEach(figure -> estimates.put(figure.metric().name(), figure.estimate()));
        return estimates;
    }
}
