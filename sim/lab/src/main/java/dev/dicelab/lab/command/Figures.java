package dev.dicelab.lab.command;

import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    private static final Key<Metric.Method> KIND = Key.of(
                    "kind",
                    Shape.word(Metric.Method.class),
                    "A rate is of true and false; a ratio is the total of value over that of per.")
            .needed();
    private static final Key<Setting> VALUE =
            Key.text("value", "The name of a number in an answer.").byDefault("the metric's name");
    private static final Key<Setting> PER = Key.text("per", "For a ratio, the name of the number to divide by.");
    private static final Keys METRIC = Keys.of(KIND, VALUE, PER, OwnMetrics.LABEL);

    static final Key<Setting> KEY = Key.of(
            "metrics",
            Shape.byName(Shape.anyOf(KIND.shape(), Shape.map(METRIC))).unread(),
            "What to count of the answers, by name: each a kind, or a map.");

    static Figures read(Setting prototype) {
        List<String> measures = new ArrayList<>(TAKEN.subList(0, FIRST_OWN));
        String wins = CommandKeys.SEATS.in(prototype) == 1 ? "Win rate" : "First seat wins";
        List<Metric> metrics =
                new ArrayList<>(List.of(Metric.rate(Metric.WIN_RATE, wins, WON).asHeadline()));
        KEY.find(prototype).map(Setting::entries).orElse(Map.of()).forEach((name, metric) -> {
            if (metrics.size() > MAX_METRICS) {
                throw metric.error("a prototype has at most " + MAX_METRICS + " metrics of its own");
            }
            if (metrics.stream().map(Metric::name).anyMatch(name::equalsIgnoreCase)) {
                metric.report("there is a metric of this name already");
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
        Optional<Setting> map = full ? Optional.of(METRIC.check(metric)) : Optional.empty();
        Metric.Method kind = full ? KIND.in(metric) : KIND.shape().read(metric);
        Optional<Setting> per = map.flatMap(PER::find);
        if (per.isPresent() != (kind == Metric.Method.RATIO)) {
            throw metric.error("a ratio has 'per', and no other kind does: {kind: ratio, value: damage, per: turns}");
        }
        String label = map.flatMap(OwnMetrics.LABEL::find).orElse(name);
        int value = position(map.flatMap(VALUE::find).orElse(key), measures);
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
