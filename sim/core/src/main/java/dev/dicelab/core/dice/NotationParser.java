package dev.dicelab.core.dice;

import dev.dicelab.core.dice.Notation.Constant;
import dev.dicelab.core.dice.Notation.Product;
import dev.dicelab.core.dice.Notation.Sum;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads dice notation. Letter case and the spaces between its parts do not matter. */
final class NotationParser {
    private static final int MAX_LENGTH = 500;
    private static final int MAX_DICE = 10_000;
    private static final int MAX_SIDES = 1_000_000;
    /** The exact mean of a pool that drops dice takes a step per die and side. */
    private static final int MAX_DICE_TIMES_SIDES = 1_000_000;

    private static final double MAX_TOTAL = 1e15;

    private final String original;
    private final String text;
    private final Function<String, InputException> blame;
    private int position;

    NotationParser(String text, Function<String, InputException> blame) {
        this.original = text;
        this.text = text.toLowerCase(Locale.ROOT)
                .replace('−', '-')
                .replace('–', '-')
                .replace('×', '*')
                .replace("≤", "<=")
                .replace("≥", ">=");
        this.blame = blame;
    }

    Notation parse() {
        if (text.length() > MAX_LENGTH) {
            throw error("it is longer than " + MAX_LENGTH + " characters");
        }
        Notation notation = sum();
        if (!rest().isEmpty()) {
            throw error(Words.quote(rest()) + " is left over");
        }
        return notation;
    }

    private Notation sum() {
        Notation sum = product();
        while (rest().startsWith("+") || rest().startsWith("-")) {
            // The sign is read with the term that it stands before.
            sum = bounded(new Sum(sum, product()));
        }
        return sum;
    }

    private Notation product() {
        Notation product = factor();
        while (accept("*")) {
            product = bounded(new Product(product, factor()));
        }
        return product;
    }

    private Notation factor() {
        if (accept("+")) {
            return factor();
        }
        if (accept("-")) {
            return new Product(new Constant(-1), factor());
        }
        if (accept("(")) {
            Notation inner = sum();
            if (!accept(")")) {
                throw error("a bracket is not closed");
            }
            return inner;
        }
        int count = rest().startsWith("d") ? 1 : number("a number or a die");
        return accept("d") ? bounded(pool(count)) : new Constant(count);
    }

    private Pool pool(int count) {
        if (count > MAX_DICE) {
            throw error("a term has at most " + Numbers.grouped(MAX_DICE) + " dice");
        }
        Die die = die();
        OptionalInt kept = OptionalInt.empty();
        boolean highest = true;
        boolean rerolls = false;
        boolean explodes = false;
        while (true) {
            if (!rerolls && accept("r")) {
                die = rerolling(die);
                rerolls = true;
            } else if (!explodes && accept("!")) {
                explodes = true;
            } else if (kept.isEmpty() && accept("k")) {
                highest = accept("h") || !accept("l");
                kept = OptionalInt.of(diceAmong(count, "keep"));
            } else if (kept.isEmpty() && (accept("dl") || accept("dh"))) {
                highest = text.charAt(position - 1) == 'l';
                kept = OptionalInt.of(count - diceAmong(count, "drop"));
            } else {
                break;
            }
        }
        if (explodes && kept.isPresent()) {
            throw error("one term cannot both explode and keep or drop dice");
        }
        if (explodes && die.chance(die.high()) > 0.75) {
            throw error("the die always shows its top face, so it would explode for ever");
        }
        if (kept.isPresent() && (long) count * die.sides() > MAX_DICE_TIMES_SIDES) {
            throw error("to keep or drop, dice times sides is at most " + Numbers.grouped(MAX_DICE_TIMES_SIDES));
        }
        OptionalInt target = accept(">=") ? OptionalInt.of(number("a target after '>='")) : OptionalInt.empty();
        return new Pool(count, die, kept.orElse(count), highest, explodes, target);
    }

    private Die die() {
        if (accept("f")) {
            return Die.plain(-1, 1);
        }
        int sides = accept("%") ? 100 : number("the number of sides after 'd'");
        if (sides < 1 || sides > MAX_SIDES) {
            throw error("a die has 1 to " + Numbers.grouped(MAX_SIDES) + " sides");
        }
        return Die.plain(1, sides);
    }

    private Die rerolling(Die die) {
        boolean once = !accept("r") && accept("o");
        String comparison = Stream.of("<=", ">=", "<", ">", "=")
                .filter(this::accept)
                .findFirst()
                .orElse("=");
        int face = number("the face to reroll");
        int low = comparison.startsWith("<") ? die.low() : comparison.equals(">") ? face + 1 : face;
        int high = comparison.startsWith(">") ? die.high() : comparison.equals("<") ? face - 1 : face;
        Die rerolling = new Die(die.low(), die.high(), Math.max(low, die.low()), Math.min(high, die.high()), once);
        if (!once && rerolling.rerolledSides() == die.sides()) {
            throw error("every face would be rerolled, for ever");
        }
        return rerolling;
    }

    private int diceAmong(int count, String verb) {
        int dice = startsWithDigit() ? number("a number") : 1;
        if (dice > count) {
            throw error("it cannot " + verb + " " + dice + " of " + count + " dice");
        }
        return dice;
    }

    private int number(String wanted) {
        if (!startsWithDigit()) {
            throw error("expected " + wanted + (rest().isEmpty() ? " at the end" : " at " + Words.quote(rest())));
        }
        long value = 0;
        while (position < text.length() && isDigit(text.charAt(position))) {
            value = value * 10 + (text.charAt(position++) - '0');
            if (value > 1_000_000_000) {
                throw error("a number in it is too large");
            }
        }
        return (int) value;
    }

    private Notation bounded(Notation notation) {
        if (notation.bound() > MAX_TOTAL) {
            throw error("its total could be too large to count");
        }
        return notation;
    }

    private boolean startsWithDigit() {
        return !rest().isEmpty() && isDigit(text.charAt(position));
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private boolean accept(String word) {
        if (!rest().startsWith(word)) {
            return false;
        }
        position += word.length();
        return true;
    }

    /** Moves past any spaces, and returns what is still to read. */
    private String rest() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        return text.substring(position);
    }

    private InputException error(String reason) {
        return blame.apply(Words.quote(original) + " is not valid dice notation: " + reason);
    }
}
