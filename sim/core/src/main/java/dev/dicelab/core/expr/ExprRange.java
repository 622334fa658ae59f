package dev.dicelab.core.expr;

import dev.dicelab.core.game.Range;
import dev.dicelab.core.game.Variable;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Works out what an expression can come to, from what each thing that it reads can be. */
record ExprRange(IntFunction<Range> parameters, Function<Variable, Range> variables) {
    Range of(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return Range.only(constant.value());
        }
        if (expr instanceof Expr.Parameter parameter) {
            return parameters.apply(parameter.index());
        }
        if (expr instanceof Expr.Read read) {
            return variables.apply(read.variable());
        }
        if (expr instanceof Expr.Unary unary) {
            return of(unary.operator(), of(unary.operand()));
        }
        Expr.Binary binary = (Expr.Binary) expr;
        return of(binary.operator(), of(binary.left()), of(binary.right()));
    }

    private static Range of(Expr.Prefix operator, Range a) {
        return switch (operator) {
            case NEGATE -> a.negated();
            case NOT -> Range.SHARE;
            case ABS -> new Range(Math.max(0, Math.max(a.least(), -a.most())), Math.max(-a.least(), a.most()));
            case FLOOR -> new Range(Math.floor(a.least()), Math.floor(a.most()));
            case CEIL -> new Range(Math.ceil(a.least()), Math.ceil(a.most()));
        };
    }

    private static Range of(Expr.Operator operator, Range a, Range b) {
        return switch (operator) {
            case ADD -> a.plus(b);
            case SUBTRACT -> a.minus(b);
            case MULTIPLY -> a.times(b);
            case DIVIDE -> a.over(b);
            case MIN -> new Range(Math.min(a.least(), b.least()), Math.min(a.most(), b.most()));
            case MAX -> new Range(Math.max(a.least(), b.least()), Math.max(a.most(), b.most()));
            // The remainder has the sign of the divisor.
            case MOD -> b.span(Range.only(0));
            case LESS, AT_MOST, GREATER, AT_LEAST, EQUAL, UNEQUAL, AND, OR -> Range.SHARE;
        };
    }
}
