package dev.dicelab.lab.command;

import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What is counted of a program's games.
 *
 * @param measures two that come from the outcome, and then those that each answer must give
 */
record Figures(List<String> measures, List<Metric> metrics) {
    static final int WON = 0;
    static final int TIMED_OUT = 1;
    static final int FIRST_OWN = 2;

    private static final int MAX_METRICS = 50;
    private static final List<String> TAKEN = List.of("won", "timedOut", Metric.WIN_RATE, Metric.TIMEOUT_RATE);

    static Figures read(Setting prototype) {
        List<String> measures = new ArrayList<>(TAKEN.subList(0, FIRST_OWN));
        String wins = prototype.integer("seats", 1, 2, 1) == 1 ? "Win rate" : "First seat wins";
        List<Metric> metrics =
                new ArrayList<>(List.of(Metric.rate(Metric.WIN_RATE, wins, WON).asHeadline()));
        prototype.find("metrics").map(Setting::entries).orElse(Map.of()).forEach((name, metric) -> {
            if (metrics.size() > MAX_METRICS) {
                throw metric.error("a prototype has at most " + MAX_METRICS + " metrics of its own");
            }
            if (metrics.stream().map(Metric::name).anyMatch(name::equalsIgnoreCase)) {
                metric.report(metric.error("there is a metric of this name already"));
            }
            metric.attempt(one -> metric(one.key(name), one, measures).asHeadline())
                    .ifPresent(metrics::add);
        });
        metrics.add(Metric.rate(Metric.TIMEOUT_RATE, "Timeouts", TIMED_OUT));
        return new Figures(List.copyOf(measures), List.copyOf(metrics));
    }

    private static Metric metric(Setting key, Setting metric, List<String> measures) {
        String name = name(key);
        boolean full = metric.node() instanceof Node.Mapping;
        Function<String, Optional<Setting>> part = word -> full ? metric.find(word) : Optional.empty();
        Metric.Method kind =
                (full ? metric.allow("kind", "value", "per", "label").get("kind") : metric).choice(Metric.Method.class);
        Optional<Setting> per = part.apply("per");
        if (per.isPresent() != (kind == Metric.Method.RATIO)) {
            throw metric.error("a ratio has 'per', and no other kind does: {kind: ratio, value: damage, per: turns}");
        }
        String label = part.apply("label").map(Setting::text).orElse(name);
        int value = position(part.apply("value").orElse(key), measures);
        return switch (kind) {
            case RATE -> Metric.rate(name, label, value);
            case MEAN -> Metric.mean(name, label, value);
            case RATIO -> Metric.ratio(name, label, value, position(per.orElseThrow(), measures));
        };
    }

    private static int position(Setting measure, List<String> measures) {
        String name = name(measure);
        if (!measures.contains(name)) {
            measures.add(name);
        }
        return measures.indexOf(name);
    }

    private static String name(Setting setting) {
        String name = setting.text();
        if (!ExprParser.isName(name)) {
            throw setting.error("such a name is letters, digits and '_'; a 'label' can be any text");
        }
        if (Stream.concat(TAKEN.stream(), OwnMetrics.COLUMNS.stream()).anyMatch(name::equalsIgnoreCase)) {
            throw setting.error("results use this name already; call it something else");
        }
        return name;
    }

    /** Whether a measure must be 0 or 1. */
    boolean isYesOrNo(int measure) {
        return metrics.stream()
                .anyMatch(metric -> metric.method() == Metric.Method.RATE && metric.measure() == measure);
    }
}
