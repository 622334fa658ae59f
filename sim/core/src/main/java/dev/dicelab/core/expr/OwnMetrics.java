package dev.dicelab.core.expr;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Range;
import dev.dicelab.core.game.View;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game's measures and metrics, followed by those that a prototype's {@code metrics} key defines. Any game can use it. */
public final class OwnMetrics {
    public static final Key<String> LABEL = Key.of("label", Shape.text(), "Its heading in tables.");

    private static final Key<Setting> VALUE =
            Key.of("value", Shape.formula(), "The formula.").needed();
    private static final Key<Setting> PER = Key.of("per", Shape.formula(), "The total to divide by.");
    private static final Key<Setting> AMONG =
            Key.of("if", Shape.formula(), "Only the games in which this holds count.");
    private static final Keys METRIC = Keys.of(VALUE, PER, AMONG, LABEL);

    /** For a game to list among its keys. */
    public static final Key<Setting> KEY = Key.of(
            "metrics",
            Shape.byName(Shape.anyOf(Shape.formula(), Shape.map(METRIC))).unread(),
            "Figures of your own, by name: each a formula over the finished game, or a map.");

    private static final int MAX_METRICS = 50;
    /** Up to here a double holds every whole number. */
    private static final double MAX_VALUE = 1e15;
    /** A metric is a column of the CSV tables, beside these. */
    public static final List<String> COLUMNS =
            List.of("experiment", "kind", "cell", "prototype", "policy", "opponent", "game", "games", "path", "over");

    private final List<String> measures;
    private final List<Metric> metrics;
    private final int firstOwn;
    private final List<Calculation> calculations = new ArrayList<>();
    /** Those of the calculations, without their conditions. */
    private final List<Expr> formulas = new ArrayList<>();
    /** The measures that are always 1 or 0. */
    private final Set<Expr> yesOrNo;

    private OwnMetrics(List<String> measures, List<Metric> metrics) {
        this.measures = new ArrayList<>(measures);
        this.metrics = new ArrayList<>(metrics);
        this.firstOwn = measures.size();
        this.yesOrNo = metrics.stream()
                .filter(metric -> metric.method() == Metric.Method.RATE)
                .map(metric -> new Expr.Parameter(metric.measure()))
                .collect(Collectors.toSet());
    }

    /**
     * Reads a prototype's metrics, if it has any.
     *
     * @param measures the game's own, which formulas can read by name
     * @param vocabulary adds to the measures' names whatever else can be read of a finished game
     */
    public static OwnMetrics read(
            Setting prototype,
            List<String> measures,
            List<Metric> metrics,
            BiFunction<Setting, Map<String, Expr>, Vocabulary> vocabulary) {
        OwnMetrics all = new OwnMetrics(measures, metrics);
        Map<String, Expr> names = new LinkedHashMap<>();
        measures.forEach(measure -> names.put(measure, new Expr.Parameter(names.size())));
        KEY.at(prototype).map(Setting::entries).orElse(Map.of()).forEach((name, metric) -> {
            if (all.metrics.size() - metrics.size() == MAX_METRICS) {
                throw metric.error("a prototype has at most " + MAX_METRICS + " metrics of its own");
            }
            metric.check(own -> all.checkName(name, own));
            metric.check(own ->
                    all.add(name, own, formula -> ExprParser.parse(formula, vocabulary.apply(formula, names))));
        });
        return all;
    }

    /** Whether two prototypes define a metric in the same words, or both leave it to the game. */
    public static boolean sameIn(String name, Node.Mapping one, Node.Mapping other) {
        Function<Node.Mapping, Optional<Node>> definition = prototype ->
                KEY.at(Setting.root(prototype)).flatMap(all -> all.find(name)).map(Setting::node);
        Optional<Node> a = definition.apply(one);
        Optional<Node> b = definition.apply(other);
        return (a.isPresent() && b.isPresent()) ? Trees.same(a.get(), b.get()) : a.isEmpty() && b.isEmpty();
    }

    private void checkName(String name, Setting metric) {
        if (!ExprParser.isName(name)) {
            throw metric.error("a metric's name is letters, digits and '_'; its 'label' can be any text");
        }
        if (Stream.of(COLUMNS, measures, metrics.stream().map(Metric::name).toList())
                .flatMap(List::stream)
                .anyMatch(name::equalsIgnoreCase)) {
            throw metric.error("results use this name already; call the metric something else");
        }
    }

    private void add(String name, Setting metric, Function<Setting, Expr> parser) {
        Optional<Setting> map = metric.isMap() ? Optional.of(METRIC.check(metric)) : Optional.empty();
        Expr value = parser.apply(map.map(VALUE::in).orElse(metric));
        Optional<Expr> per = map.flatMap(PER::find).map(parser);
        Optional<Expr> among = map.flatMap(AMONG::find).map(parser);
        String label = map.flatMap(LABEL::find).orElse(name);
        boolean rate = per.isEmpty() && (value.isYesOrNo() || yesOrNo.contains(value));
        int top = addMeasure(name, among, value, metric);
        Metric made;
        if (per.isEmpty() && among.isEmpty()) {
            made = rate ? Metric.rate(name, label, top) : Metric.mean(name, label, top);
        } else {
            int below = addMeasure(name + ".per", among, per.orElse(new Expr.Constant(1)), metric);
            made = rate ? Metric.rateAmong(name, label, top, below) : Metric.ratio(name, label, top, below);
        }
        metrics.add(made.asHeadline());
    }

    /** A game that fails the condition counts 0, and its value is not worked out: it may divide by zero. */
    private int addMeasure(String name, Optional<Expr> among, Expr value, Setting source) {
        Formula formula = ExprCompiler.compile(value);
        Formula condition = ExprCompiler.compile(among.orElse(new Expr.Constant(1)));
        calculations.add(new Calculation(
                (view, action, row) -> condition.value(view, action, row) == 0 ? 0 : formula.value(view, action, row),
                source.location()));
        formulas.add(value);
        measures.add(name);
        return measures.size() - 1;
    }

    public List<String> measures() {
        return List.copyOf(measures);
    }

    public int width() {
        return measures.size();
    }

    /** Each with its limits, given those of the game's metrics, measures and variables by name. */
    public List<Metric> metrics(Function<String, Range> known) {
        ExprRange ranges =
                new ExprRange(measure -> known.apply(measures.get(measure)), variable -> known.apply(variable.name()));
        return metrics.stream()
                .map(metric -> metric.share()
                        ? metric
                        : metric.within(
                                metric.measure() < firstOwn ? known.apply(metric.name()) : range(metric, ranges)))
                .toList();
    }

    /** A ratio of totals is one of two means, each over the games that count. */
    private Range range(Metric own, ExprRange ranges) {
        Range top = ranges.of(formulas.get(own.measure() - firstOwn));
        return own.method() == Metric.Method.RATIO ? top.over(ranges.of(formulas.get(own.per() - firstOwn))) : top;
    }

    /**
     * Fills in the rest of a finished game's row, whose first entries are the game's own measures.
     *
     * @throws PlayException if a formula has no value in this game
     */
    public void complete(View finished, double[] row) {
        for (int i = 0; i < calculations.size(); i++) {
            double value = calculations.get(i).value(finished, 0, row);
            if (Math.abs(value) > MAX_VALUE) {
                throw new PlayException(calculations.get(i).location() + ": the value is too large to count");
            }
            // Adding 0 turns -0 into 0.
            row[firstOwn + i] = value + 0.0;
        }
    }
}
