package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.Expr.Binary;
import dev.dicelab.core.expr.Expr.Operator;
import dev.dicelab.core.expr.Expr.Unary;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.grid.Grid;
import dev.dicelab.core.grid.Gridded;
import dev.dicelab.core.grid.Gridded.Axis;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Plan} of one rule. */
final class Planner {
    private final ScriptRule rule;
    private final @Nullable Gridded game;
    private final @Nullable Grid grid;
    private final int parameters;
    private final List<Expr> tabled = new ArrayList<>();

    private Planner(ScriptRule rule, Game game, int parameters) {
        this.rule = rule;
        this.parameters = parameters;
        this.grid = game instanceof Gridded gridded
                ? gridded.layout(rule.verb()).map(Gridded.Layout::grid).orElse(null)
                : null;
        this.game = grid == null ? null : (Gridded) game;
    }

    /** For a script with this many parameters of its own. */
    static Plan plan(ScriptRule rule, Game game, int parameters) {
        return new Planner(rule, game, parameters).plan();
    }

    private Plan plan() {
        Expr guard = ScriptRule.ALWAYS;
        Expr rowTest = guard;
        Expr columnTest = guard;
        Expr filter = guard;
        for (Expr term : terms(rule.condition())) {
            // To ask about an action ahead of a division would hide the actions for which that fails.
            if (mayFail(filter) && term.variables().stream().anyMatch(Variable::describesAction)) {
                filter = both(filter, term);
            } else if (dependsOnlyOn(Axis.POSITION, term)) {
                guard = both(guard, term);
            } else if (dependsOnlyOn(Axis.ROW, term)) {
                rowTest = both(rowTest, term);
            } else if (dependsOnlyOn(Axis.COLUMN, term)) {
                columnTest = both(columnTest, term);
            } else {
                filter = both(filter, term);
            }
        }
        Expr best = rule.best();
        boolean byRow = axes(best == null ? filter : both(filter, best)).contains(Axis.ROW);
        boolean firstColumnWins = Trend.ofTruth(filter, this::trend).neverRises()
                && (best == null || Trend.of(best, this::trend).neverRises());
        Expr tabledFilter = withTables(filter);
        Expr tabledBest = best == null ? null : withTables(best);
        Expr ofColumn = byRow && best != null ? ofColumn(best) : null;
        UnaryOperator<Expr> hoisted = expr ->
                replaced(expr, part -> part.equals(ofColumn) ? new Expr.Parameter(parameters + tabled.size()) : null);
        return new Plan(
                rule.verb(),
                grid,
                guard,
                rowTest,
                columnTest,
                hoisted.apply(tabledFilter),
                gate(terms(filter).get(0)),
                tabledBest == null ? null : hoisted.apply(tabledBest),
                List.copyOf(tabled),
                parameters,
                byRow,
                !firstColumnWins,
                ofColumn);
    }

    private @Nullable Expr ofColumn(Expr best) {
        return best.variables().stream()
                .<Expr>map(Expr.Read::new)
                .filter(read -> axes(read).equals(EnumSet.of(Axis.POSITION, Axis.COLUMN)))
                .findFirst()
                .orElse(null);
    }

    private static List<Expr> terms(Expr expr) {
        if (!(expr instanceof Binary binary) || binary.operator() != Operator.AND) {
            return List.of(expr);
        }
        List<Expr> terms = new ArrayList<>(terms(binary.left()));
        terms.addAll(terms(binary.right()));
        return terms;
    }

    private static Expr both(Expr first, Expr second) {
        return first.equals(ScriptRule.ALWAYS) ? second : new Binary(Operator.AND, first, second);
    }

    private Plan.@Nullable Gate gate(Expr term) {
        List<Variable> changing = term.variables().stream()
                .filter(variable -> !dependsOnlyOn(Axis.ROW, new Expr.Read(variable)))
                .toList();
        if (grid == null || mayFail(term) || changing.size() != 1) {
            return null;
        }
        Expr number = new Expr.Read(changing.get(0));
        return dependsOnlyOn(Axis.POSITION, number)
                ? new Plan.Gate(
                        number, replaced(term, part -> part.equals(number) ? new Expr.Parameter(parameters) : null))
                : null;
    }

    private Expr withTables(Expr expr) {
        return replaced(expr, part -> {
            if (!dependsOnlyOn(Axis.ROW, part) || axes(part).isEmpty()) {
                return null;
            }
            if (!tabled.contains(part)) {
                tabled.add(part);
            }
            return new Expr.Parameter(parameters + tabled.indexOf(part));
        });
    }

    /** With the largest parts replaced for which the function has something. */
    private static Expr replaced(Expr expr, Function<Expr, @Nullable Expr> replacement) {
        Expr other = replacement.apply(expr);
        if (other != null) {
            return other;
        }
        if (expr instanceof Binary binary) {
            return new Binary(
                    binary.operator(), replaced(binary.left(), replacement), replaced(binary.right(), replacement));
        }
        return expr instanceof Unary unary ? new Unary(unary.operator(), replaced(unary.operand(), replacement)) : expr;
    }

    /** A division stays where it was written, since a term before it may be what keeps its divisor from 0. */
    private boolean dependsOnlyOn(Axis axis, Expr expr) {
        return !mayFail(expr) && EnumSet.of(axis).containsAll(axes(expr));
    }

    private static boolean mayFail(Expr expr) {
        return expr.parts().stream()
                .anyMatch(part -> part instanceof Binary binary
                        && (binary.operator() == Operator.DIVIDE || binary.operator() == Operator.MOD)
                        && !(binary.right() instanceof Expr.Constant divisor && divisor.value() != 0));
    }

    private Trend trend(Variable variable) {
        if (!axes(new Expr.Read(variable)).contains(Axis.COLUMN)) {
            return Trend.LEVEL;
        }
        return game != null && game.neverRises(rule.verb(), variable) ? Trend.FALLING : Trend.UNKNOWN;
    }

    private Set<Axis> axes(Expr expr) {
        Set<Axis> axes = EnumSet.noneOf(Axis.class);
        for (Variable variable : expr.variables()) {
            axes.addAll(game == null ? Gridded.anyAxes(variable) : game.axes(rule.verb(), variable));
        }
        return axes;
    }
}
