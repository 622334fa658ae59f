package dev.dicelab.prototypes.combat;

import dev.dicelab.core.dice.Notation;
import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.expr.Vocabulary;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads amounts and conditions, and notes how much working space their dice need. */
final class FormulaReader {
    private static final Amount STAND_IN = new Amount.Plain(new Notation.Constant(0));

    /** "2-4" is more likely a range than a sum, and would silently be 0; "6/9" may be an amount and its upgrade. */
    private static final Pattern RANGE_OR_DATE = Pattern.compile("[^\\p{L}+*×]*|\\+[0-9\\s\\-−–/]*");

    private final Glossary glossary;
    private int scratchSize;

    FormulaReader(Pieces pieces) {
        this.glossary = new Glossary(pieces);
    }

    int scratchSize() {
        return scratchSize;
    }

    Amount amount(Setting amount, Set<Topic> topics) {
        return amount.attempt(value -> read(value, topics)).orElse(STAND_IN);
    }

    private Amount read(Setting amount, Set<Topic> topics) {
        if (amount.decimal().isPresent()) {
            return new Amount.Plain(new Notation.Constant(amount.integer(0, SetupReader.MAX_NUMBER)));
        }
        if (!(amount.node() instanceof Node.Scalar)
                || RANGE_OR_DATE.matcher(amount.text()).matches()) {
            throw amount.expected("a whole number, or dice such as 2d6+1, or a formula such as 2 * self.block");
        }
        Notation notation;
        try {
            notation = notation(amount.text(), amount);
        } catch (InputException notOnlyDice) {
            return formula(amount, topics);
        }
        if (notation.pools().isEmpty() && (notation.mean() < 0 || notation.mean() > SetupReader.MAX_NUMBER)) {
            throw amount.expected("a sum that comes to a number from 0 to " + SetupReader.MAX_NUMBER);
        }
        return new Amount.Plain(notation);
    }

    private Amount formula(Setting amount, Set<Topic> topics) {
        List<Notation> dice = new ArrayList<>();
        Expr expr = ExprParser.parse(amount, vocabulary(glossary.names(topics), term -> {
            if (dice.size() == Amount.Worked.MAX_TERMS) {
                throw amount.error("a formula has at most " + Amount.Worked.MAX_TERMS + " terms of dice");
            }
            dice.add(notation(term, amount));
            return new Expr.Parameter(dice.size() - 1);
        }));
        if (expr instanceof Expr.Constant) {
            throw amount.expected("a number, dice or a formula");
        }
        return new Amount.Worked(Calculation.of(expr, amount), dice);
    }

    private Notation notation(String text, Setting where) {
        Notation notation = Notation.parse(text, where::error);
        scratchSize = Math.max(scratchSize, notation.scratchSize());
        return notation;
    }

    /** The formula without dice under a key that may be left out. */
    @Nullable
    Calculation optional(Setting map, String key, Set<Topic> topics) {
        return map.attempt(key, formula -> calculation(formula, key.equals("if"), topics))
                .orElse(null);
    }

    private Calculation calculation(Setting formula, boolean isCondition, Set<Topic> topics) {
        if (isCondition
                && formula.decimal()
                        .filter(number ->
                                !Numbers.isWhole(number) || number.abs().compareTo(BigDecimal.ONE) > 0)
                        .isPresent()) {
            throw formula.error(
                    "a plain number is always true; to leave an effect to chance, use 'rows', 'pool' or 'diceRolls'");
        }
        return Calculation.of(ExprParser.parse(formula, withoutDice(formula, glossary.names(topics))), formula);
    }

    /** What a metric can read, given the measures. */
    Vocabulary ofFinishedGame(Setting formula, Map<String, Expr> measures) {
        Map<String, Expr> names = new LinkedHashMap<>(measures);
        names.putAll(glossary.names(Set.of(Topic.USES)));
        return withoutDice(formula, names);
    }

    /** In notation {@code 2d6 >= 8} counts dice, and in a condition it would be read as a sum. So neither is guessed. */
    private Vocabulary withoutDice(Setting formula, Map<String, Expr> names) {
        return vocabulary(names, term -> {
            throw formula.error(
                    "only an amount can roll dice; to leave an effect to chance, use 'rows', 'pool' or 'diceRolls'");
        });
    }

    private Vocabulary vocabulary(Map<String, Expr> names, Function<String, Expr> dice) {
        return new Vocabulary(names, name -> glossary.hint(name, names.keySet()), dice);
    }
}
