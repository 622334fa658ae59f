package dev.dicelab.core.expr;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Expr.Binary;
import dev.dicelab.core.expr.Expr.Constant;
import dev.dicelab.core.expr.Expr.Operator;
import dev.dicelab.core.expr.Expr.Prefix;
import dev.dicelab.core.expr.Expr.Unary;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses an expression. From the loosest binding: or, and, not, comparisons, + and -, * and /, a sign. */
public final class ExprParser {
    private static final List<String> KEYWORDS = List.of("and", "or", "not", "min", "max", "abs", "true", "false");
    private static final Map<String, Prefix> OF_ONE =
            Map.of("abs", Prefix.ABS, "floor", Prefix.FLOOR, "ceil", Prefix.CEIL);
    private static final Map<String, Operator> OF_SEVERAL =
            Map.of("min", Operator.MIN, "max", Operator.MAX, "mod", Operator.MOD);
    private static final int MAX_DEPTH = 50;
    private static final int MOST_UNKNOWN = 5;
    private static final Map<String, Operator> COMPARISONS = Map.of(
            "<",
            Operator.LESS,
            "<=",
            Operator.AT_MOST,
            ">",
            Operator.GREATER,
            ">=",
            Operator.AT_LEAST,
            "==",
            Operator.EQUAL,
            "!=",
            Operator.UNEQUAL);
    /** Signs from other languages, and how they are written here. */
    private static final Map<String, String> MEANT = Map.of(
            "=", "==", "&&", "and", "&", "and", "||", "or", "|", "or", "!", "not", "=>", ">=", "=<", "<=", "<>", "!=");

    private final List<Token> tokens;
    private final Vocabulary vocabulary;
    private final Function<String, InputException> blame;
    /** The names that are not known, each where it first stands. */
    private final Map<String, Token> unknown = new LinkedHashMap<>();

    private int position;
    private int depth;
    private boolean gaveUp;

    private ExprParser(String text, Vocabulary vocabulary, Function<String, InputException> blame) {
        this.tokens = Token.split(text, vocabulary.dice() != null, blame);
        this.vocabulary = vocabulary;
        this.blame = blame;
    }

    /** Parses a setting's text, in which only these names may be used. */
    public static Expr parse(Setting setting, Map<String, Expr> names) {
        return parse(setting, Vocabulary.of(names));
    }

    public static Expr parse(Setting setting, Vocabulary vocabulary) {
        ExprParser parser = new ExprParser(setting.text(), vocabulary, setting::error);
        Expr expr;
        try {
            expr = parser.or();
            if (parser.peek().type() != Token.Type.END) {
                throw parser.unexpected("an operator");
            }
        } catch (InputException e) {
            throw InputException.together(
                    Stream.concat(parser.unknownNames(), parser.gaveUp ? Stream.empty() : Stream.of(e))
                            .toList());
        }
        if (!parser.unknown.isEmpty()) {
            throw InputException.together(parser.unknownNames().toList());
        }
        return expr;
    }

    private Stream<InputException> unknownNames() {
        return unknown.values().stream()
                .map(name -> error(
                        name,
                        "unknown name " + Words.quote(name.text()) + "; "
                                + vocabulary.hint().apply(name.text())));
    }

    /** Text as it is written within a name, with {@code _} for each space or sign. */
    public static String asName(String text) {
        return text.replaceAll("[^\\p{L}\\p{M}\\p{N}_]", "_");
    }

    /** Whether an expression could use this word as a name. */
    public static boolean isName(String word) {
        return word.matches("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*") && !KEYWORDS.contains(word.toLowerCase(Locale.ROOT));
    }

    private Expr or() {
        return chain(this::and, Map.of("or", Operator.OR));
    }

    private Expr and() {
        return chain(this::not, Map.of("and", Operator.AND));
    }

    private Expr not() {
        return accept("not") ? new Unary(Prefix.NOT, nested(this::not)) : comparison();
    }

    private Expr comparison() {
        Expr left = sum();
        Operator operator = operator(COMPARISONS);
        if (operator == null) {
            return left;
        }
        Expr right = sum();
        if (COMPARISONS.containsKey(peek().text())) {
            throw error(peek(), "comparisons cannot be chained; write 'a < b and b < c'");
        }
        return new Binary(operator, left, right);
    }

    private Expr sum() {
        return chain(this::product, Map.of("+", Operator.ADD, "-", Operator.SUBTRACT));
    }

    private Expr product() {
        return chain(this::signed, Map.of("*", Operator.MULTIPLY, "/", Operator.DIVIDE));
    }

    private Expr chain(Supplier<Expr> operand, Map<String, Operator> operators) {
        Expr left = operand.get();
        for (Operator operator = operator(operators); operator != null; operator = operator(operators)) {
            Token start = peek();
            Expr right = operand.get();
            if (operator == Operator.DIVIDE && right.equals(new Constant(0))) {
                throw error(start, "division by zero");
            }
            left = new Binary(operator, left, right);
        }
        return left;
    }

    private Expr signed() {
        if (accept("-")) {
            return new Unary(Prefix.NEGATE, nested(this::signed));
        }
        return accept("+") ? nested(this::signed) : atom();
    }

    private Expr atom() {
        Token token = peek();
        if (accept("(")) {
            Expr inner = nested(this::or);
            require(")");
            return inner;
        }
        if (isFunction(token)) {
            position++;
            return call(token);
        }
        if (token.type() == Token.Type.DICE) {
            position++;
            return requireNonNull(vocabulary.dice()).apply(token.text());
        }
        if (accept("true") || accept("false")) {
            return new Constant(token.is("true") ? 1 : 0);
        }
        if (token.type() == Token.Type.NUMBER) {
            position++;
            Numbers.refuseAmbiguousWhole(token.text(), problem -> error(token, problem));
            return new Constant(Numbers.parse(token.text())
                    .orElseThrow(() -> error(token, "the number has too many digits"))
                    .doubleValue());
        }
        if (token.type() != Token.Type.NAME || KEYWORDS.stream().anyMatch(token::is)) {
            throw unexpected("a number, a name or '('");
        }
        position++;
        Expr named = vocabulary.names().get(token.text());
        if (named != null) {
            return named;
        }
        unknown.putIfAbsent(token.text(), token);
        if (unknown.size() == MOST_UNKNOWN || !canFollowAName(peek())) {
            // It is prose, or a function that does not exist, and the rest would only give more of the same.
            position = tokens.size() - 1;
            gaveUp = true;
        }
        return new Constant(1);
    }

    private static boolean canFollowAName(Token next) {
        return next.is("and") || next.is("or") || (next.type() == Token.Type.SIGN && !next.is("("));
    }

    /** A function that is no keyword is one only before a bracket, so a parameter may have its name. */
    private boolean isFunction(Token token) {
        String word = token.text().toLowerCase(Locale.ROOT);
        return (OF_ONE.containsKey(word) || OF_SEVERAL.containsKey(word))
                && (KEYWORDS.contains(word) || tokens.get(position + 1).is("("));
    }

    private Expr call(Token function) {
        require("(");
        List<Expr> arguments = new ArrayList<>();
        do {
            arguments.add(nested(this::or));
        } while (accept(","));
        require(")");
        String word = function.text().toLowerCase(Locale.ROOT);
        Prefix prefix = OF_ONE.get(word);
        if (prefix != null) {
            if (arguments.size() != 1) {
                throw error(function, function.text() + " takes one value");
            }
            return new Unary(prefix, arguments.get(0));
        }
        Operator operator = requireNonNull(OF_SEVERAL.get(word));
        if (operator == Operator.MOD && arguments.size() != 2) {
            throw error(function, function.text() + " takes two values");
        }
        if (arguments.size() < 2) {
            throw error(function, function.text() + " takes two or more values");
        }
        return arguments.stream()
                .reduce((left, right) -> new Binary(operator, left, right))
                .orElseThrow();
    }

    private Expr nested(Supplier<Expr> inner) {
        if (++depth > MAX_DEPTH) {
            throw error(peek(), "the expression is nested more than " + MAX_DEPTH + " deep");
        }
        Expr expr = inner.get();
        depth--;
        return expr;
    }

    private @Nullable Operator operator(Map<String, Operator> operators) {
        Operator operator = operators.get(peek().text().toLowerCase(Locale.ROOT));
        if (operator != null) {
            position++;
        }
        return operator;
    }

    private Token peek() {
        return tokens.get(position);
    }

    private boolean accept(String text) {
        if (!peek().is(text)) {
            return false;
        }
        position++;
        return true;
    }

    private void require(String sign) {
        if (!accept(sign)) {
            throw unexpected(Words.quote(sign));
        }
    }

    private InputException unexpected(String wanted) {
        Token token = peek();
        String meant = MEANT.get(token.text());
        if (meant != null) {
            return error(token, "write " + Words.quote(meant) + " for " + Words.quote(token.text()));
        }
        return error(
                token,
                "expected " + wanted + ", found "
                        + (token.type() == Token.Type.END ? "the end" : Words.quote(token.text())));
    }

    private InputException error(Token token, String problem) {
        return blame.apply("at character " + token.column() + ", " + problem);
    }
}
