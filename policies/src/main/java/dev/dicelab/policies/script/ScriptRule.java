package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.Expr.Binary;
import dev.dicelab.core.expr.Expr.Operator;
import dev.dicelab.core.game.Variable;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One checked rule of a script. */
record ScriptRule(int verb, Expr condition, @Nullable Expr best) {
    static final Expr ALWAYS = new Expr.Constant(1);

    List<Variable> variables() {
        return Stream.concat(Stream.of(condition), Stream.ofNullable(best))
                .flatMap(expr -> expr.variables().stream())
                .distinct()
                .toList();
    }

    /** The part of the condition that is the same for every action, and can be asked before any is listed. */
    Expr guard() {
        return all(ScriptRule::isGuard);
    }

    /** The rest of the condition. */
    Expr filter() {
        return all(term -> !isGuard(term));
    }

    private Expr all(Predicate<Expr> wanted) {
        return terms(condition)
                .filter(wanted)
                .reduce((left, right) -> new Binary(Operator.AND, left, right))
                .orElse(ALWAYS);
    }

    private static Stream<Expr> terms(Expr expr) {
        return expr instanceof Binary binary && binary.operator() == Operator.AND
                ? Stream.concat(terms(binary.left()), terms(binary.right()))
                : Stream.of(expr);
    }

    /** A division stays where it was written, since a term before it may be what keeps its divisor from 0. */
    private static boolean isGuard(Expr term) {
        return term.variables().stream().noneMatch(Variable::describesAction)
                && term.parts().stream()
                        .noneMatch(part -> part instanceof Binary binary && binary.operator() == Operator.DIVIDE);
    }
}
