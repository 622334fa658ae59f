package dev.dicelab.lab.results;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.stats.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One cell minus another, on the same games.
 *
 * @param verdicts one for each of the cell's metrics, in order
 */
public record Comparison(CellResult cell, CellResult against, List<Verdict> verdicts) {
    private static final double NEARLY_ALWAYS = 0.9;

    /** As it is stored: with the ids of its cells, and its verdicts by metric. */
    record ById(String cell, String against, @LineEach Map<String, Verdict> metrics) {
        Comparison among(Function<String, CellResult> cells) {
            CellResult own = cells.apply(cell);
            List<Figure> shared = own.metrics().stream()
                    .filter(figure -> metrics.containsKey(figure.metric().name()))
                    .toList();
            return new Comparison(
                    own.withMetrics(shared),
                    cells.apply(against),
                    shared.stream()
                            .map(figure -> metrics.get(figure.metric().name()))
                            .toList());
        }
    }

    @JsonValue
    ById byId() {
        Map<String, Verdict> metrics = new LinkedHashMap<>();
        cell.legend().forEach(metric -> metrics.put(metric.name(), verdicts.get(metrics.size())));
        return new ById(cell.id(), against.id(), metrics);
    }

    public Verdict winRate() {
        return verdicts.get(0);
    }

    /** The metric must be one that is compared. */
    public Verdict verdict(String metric) {
        return verdicts.get(cell.legend().indexOf(cell.metric(metric).metric()));
    }

    /** Whether both win nearly always, or both nearly never, and there is a margin to tell them apart by. */
    public static boolean isAtACeiling(CellResult cell, CellResult against) {
        double ours = cell.winRate().value();
        double theirs = against.winRate().value();
        return (Math.min(ours, theirs) >= NEARLY_ALWAYS || Math.max(ours, theirs) <= 1 - NEARLY_ALWAYS)
                && cell.has(Metric.MARGIN);
    }

    /** The win rate; but at a ceiling the margin, unless the win rate is clear and the margin does not agree with it. */
    public String decidingMetric() {
        boolean byMargin = isAtACeiling(cell, against)
                && (winRate().call() == Verdict.Call.UNCLEAR
                        || winRate().call() == verdict(Metric.MARGIN).call());
        return byMargin ? Metric.MARGIN : cell.legend().get(0).name();
    }

    /** Whether every game gave the same value of every metric in both. */
    public boolean identical() {
        return verdicts.stream().allMatch(verdict -> verdict.gamesDiffering() == 0);
    }
}
