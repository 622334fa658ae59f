package dev.dicelab.core.conformance;

import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what is wrong with a game's account of itself, without playing it. */
public final class Declarations {
    /** An action has seven bits for its verb. */
    private static final int MAX_VERBS = 128;

    private static final int MAX_FIELDS = 3;

    private final Game game;
    private final List<String> faults = new ArrayList<>();

    private Declarations(Game game) {
        this.game = game;
    }

    public static List<String> faults(Game game) {
        Declarations declarations = new Declarations(game);
        declarations.checkMoves();
        declarations.checkFigures();
        declarations.checkNames();
        return List.copyOf(declarations.faults);
    }

    private void checkMoves() {
        require(game.seats() == 1 || game.seats() == 2, "seats() is " + game.seats() + ", and must be 1 or 2");
        require(
                !game.verbs().isEmpty() && game.verbs().size() <= MAX_VERBS,
                "verbs() must have from 1 to " + MAX_VERBS + " verbs");
        require(game.maxActions() > 0, "maxActions() must be 1 or more");
        for (Variable variable : game.variables()) {
            require(
                    game.verbs().containsAll(variable.verbs()),
                    "the variable " + Words.quote(variable.name()) + " is for a verb that is not among verbs()");
        }
        for (Event event : game.events()) {
            require(
                    event.fields().size() <= MAX_FIELDS,
                    "the event " + Words.quote(event.name()) + " has more than " + MAX_FIELDS + " fields");
        }
    }

    private void checkFigures() {
        List<Metric> metrics = game.metrics();
        require(
                !metrics.isEmpty()
                        && metrics.get(0).name().equals(Metric.WIN_RATE)
                        && metrics.get(0).method() == Metric.Method.RATE,
                "the first metric must be a rate named " + Metric.WIN_RATE);
        for (Metric metric : metrics) {
            require(
                    isMeasure(metric.measure()) && (metric.method() != Metric.Method.RATIO || isMeasure(metric.per())),
                    "the metric " + Words.quote(metric.name()) + " is made from a position that measures() lacks");
        }
        if (game instanceof Explained explained) {
            require(
                    isMeasure(explained.turnsMeasure())
                            && isMeasure(explained.marginMeasure())
                            && explained.distributions().stream()
                                    .allMatch(bars -> isMeasure(bars.measure()) && bars.width() > 0),
                    "Explained gives a position that measures() lacks, or bars of no width");
        }
    }

    private boolean isMeasure(int position) {
        return position >= 0 && position < game.measures().size();
    }

    private void checkNames() {
        List<String> metrics = game.metrics().stream().map(Metric::name).toList();
        requireDistinct("verbs", game.verbs().stream());
        Set<String> variables = new HashSet<>();
        game.variables()
                .forEach(variable -> require(
                        variables.add(variable.name()), "two variables are named " + Words.quote(variable.name())));
        requireDistinct("rules", game.rules().stream().map(Rule::name));
        requireDistinct("measures", game.measures().stream());
        requireDistinct("metrics", metrics.stream());
        Stream.concat(game.measures().stream(), metrics.stream())
                .distinct()
                .forEach(name -> require(
                        !OwnMetrics.COLUMNS.contains(name),
                        "no measure or metric can be named " + Words.quote(name) + ", a column of the CSV tables"));
    }

    /** Files name these in any letter case. */
    private void requireDistinct(String kinds, Stream<String> names) {
        Set<String> seen = new HashSet<>();
        names.forEach(name ->
                require(seen.add(name.toLowerCase(Locale.ROOT)), "two " + kinds + " are named " + Words.quote(name)));
    }

    private void require(boolean holds, String fault) {
        if (!holds) {
            faults.add(fault);
        }
    }
}
