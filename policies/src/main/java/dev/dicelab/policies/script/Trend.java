package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.Expr.Binary;
import dev.dicelab.core.expr.Expr.Unary;
import dev.dicelab.core.game.Variable;
import java.util.function.Function;

/** Which way a value goes from one column of a grid to the next. One that rises or falls may also stay as it is. */
enum Trend {
    LEVEL,
    RISING,
    FALLING,
    UNKNOWN;

    static Trend of(Expr expr, Function<Variable, Trend> known) {
        if (expr instanceof Expr.Read read) {
            return known.apply(read.variable());
        }
        if (expr instanceof Unary unary) {
            return switch (unary.operator()) {
                case NEGATE -> of(unary.operand(), known).reversed();
                case NOT -> ofTruth(unary.operand(), known).reversed();
                case FLOOR, CEIL -> of(unary.operand(), known);
                case ABS -> of(unary.operand(), known).ifLevel();
            };
        }
        if (expr instanceof Binary binary) {
            return switch (binary.operator()) {
                case AND, OR -> ofTruth(binary.left(), known).with(ofTruth(binary.right(), known));
                case ADD, MIN, MAX -> of(binary.left(), known).with(of(binary.right(), known));
                case SUBTRACT, GREATER, AT_LEAST ->
                    of(binary.left(), known).with(of(binary.right(), known).reversed());
                case LESS, AT_MOST -> of(binary.left(), known).reversed().with(of(binary.right(), known));
                case MULTIPLY, DIVIDE, MOD, EQUAL, UNEQUAL ->
                    of(binary.left(), known).with(of(binary.right(), known)).ifLevel();
            };
        }
        return LEVEL;
    }

    /** Of the expression taken as true or false. A number that falls may pass through 0 and be true again. */
    static Trend ofTruth(Expr expr, Function<Variable, Trend> known) {
        return expr.isYesOrNo() ? of(expr, known) : of(expr, known).ifLevel();
    }

    boolean neverRises() {
        return this == LEVEL || this == FALLING;
    }

    private Trend reversed() {
        return this == RISING ? FALLING : this == FALLING ? RISING : this;
    }

    private Trend with(Trend other) {
        return this == LEVEL ? other : other == LEVEL || other == this ? this : UNKNOWN;
    }

    private Trend ifLevel() {
        return this == LEVEL ? LEVEL : UNKNOWN;
    }
}
