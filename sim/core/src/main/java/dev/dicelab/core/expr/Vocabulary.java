package dev.dicelab.core.expr;

import dev.dicelab.core.settings.Words;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The words that an expression may use.
 *
 * @param hint what to tell someone who wrote a name that is not among them
 * @param dice what a term of dice notation stands for; null where dice are not known at all
 */
public record Vocabulary(
        Map<String, Expr> names,
        UnaryOperator<String> hint,
        @Nullable Function<String, Expr> dice) {
    public static Vocabulary of(Map<String, Expr> names) {
        return new Vocabulary(
                names,
                name -> Words.likely(name, names.keySet())
                        .map(near -> "did you mean " + Words.quote(near) + "?")
                        .orElse("'dicelab show PROTOTYPE' lists what can be read"),
                null);
    }
}
