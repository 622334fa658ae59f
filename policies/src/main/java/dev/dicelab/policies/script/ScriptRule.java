package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.game.Variable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One checked rule of a script. */
record ScriptRule(int verb, Expr condition, @Nullable Expr best) {
    static final Expr ALWAYS = new Expr.Constant(1);

    /** Whether its condition begins with something that this prototype never has, before an "and" or as a factor. */
    boolean isIdle() {
        Expr first = condition;
        while (first instanceof Expr.Binary both
                && (both.operator() == Expr.Operator.AND || both.operator() == Expr.Operator.MULTIPLY)) {
            first = both.left();
        }
        return first instanceof Expr.Read read && read.variable().reading().equals(new Variable.Fixed(0));
    }

    List<Variable> variables() {
        return Stream.concat(Stream.of(condition), Stream.ofNullable(best))
                .flatMap(expr -> expr.variables().stream())
                .distinct()
                .toList();
    }
}
