package dev.dicelab.core.expr;

import dev.dicelab.core.game.Variable;
import java.util.ArrayList;
import java.util.List;

/** A checked expression. Every value is a number: true is 1, false is 0, and anything but 0 counts as true. */
public sealed interface Expr {
    record Constant(double value) implements Expr {}

    /** A number given at each evaluation, so that one compiled expression serves a whole sweep. */
    record Parameter(int index) implements Expr {}

    record Read(Variable variable) implements Expr {}

    record Unary(Prefix operator, Expr operand) implements Expr {}

    record Binary(Operator operator, Expr left, Expr right) implements Expr {}

    enum Prefix {
        NEGATE,
        NOT,
        ABS,
        FLOOR,
        CEIL
    }

    enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        MIN,
        MAX,
        MOD,
        LESS,
        AT_MOST,
        GREATER,
        AT_LEAST,
        EQUAL,
        UNEQUAL,
        AND,
        OR;

        boolean isArithmetic() {
            return switch (this) {
                case ADD, SUBTRACT, MULTIPLY, DIVIDE, MIN, MAX, MOD -> true;
                default -> false;
            };
        }
    }

    /** Whether its form alone makes it true or false. */
    default boolean isYesOrNo() {
        return this instanceof Binary binary
                ? !binary.operator().isArithmetic()
                : this instanceof Unary unary && unary.operator() == Prefix.NOT;
    }

    /** This expression and all those inside it. */
    default List<Expr> parts() {
        List<Expr> parts = new ArrayList<>(List.of(this));
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Unary unary) {
                parts.add(unary.operand());
            } else if (parts.get(i) instanceof Binary binary) {
                parts.add(binary.left());
                parts.add(binary.right());
            }
        }
        return parts;
    }

    /** The variables that it reads, each once. */
    default List<Variable> variables() {
        return parts().stream()
                .filter(Read.class::isInstance)
                .map(part -> ((Read) part).variable())
                .distinct()
                .toList();
    }
}
