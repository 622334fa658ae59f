package dev.dicelab.policies.script;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;

/** A list of names as a rule. It serves any game whose cards answer to {@code card.is.NAME}. */
final class Priority {
    private static final String PREFIX = "card.is.";
    private static final int MAX_NAMES = 200;

    static final Shape<Setting> SHAPE = Shape.unreadList(Shape.text(), 1, MAX_NAMES);

    private Priority() {}

    static ScriptRule rule(int verb, Expr condition, Setting list, Map<String, Expr> variables) {
        List<String> known = variables.keySet().stream()
                .filter(name -> name.startsWith(PREFIX))
                .map(name -> name.substring(PREFIX.length()))
                .toList();
        if (known.isEmpty()) {
            throw list.error("this game has no cards that a script can name");
        }
        if (list.items().isEmpty() || list.items().size() > MAX_NAMES) {
            throw list.error("a priority list has 1 to " + MAX_NAMES + " names");
        }
        List<Expr> named = Setting.each(list.items(), item -> {
            String name = ExprParser.asName(item.text());
            return requireNonNull(variables.get(PREFIX
                    + (known.contains(name) ? name : known.get(item.key(name).indexIn(known)))));
        });
        Expr rank = new Expr.Constant(0);
        for (int i = 0; i < named.size(); i++) {
            rank = new Expr.Binary(
                    Expr.Operator.MAX,
                    rank,
                    new Expr.Binary(Expr.Operator.MULTIPLY, named.get(i), new Expr.Constant(named.size() - i)));
        }
        Expr listed = new Expr.Binary(Expr.Operator.GREATER, rank, new Expr.Constant(0));
        return new ScriptRule(verb, new Expr.Binary(Expr.Operator.AND, condition, listed), rank);
    }
}
