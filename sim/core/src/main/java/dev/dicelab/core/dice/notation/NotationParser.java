package dev.dicelab.core.dice.notation;

import dev.dicelab.core.dice.notation.Notation.Constant;
import dev.dicelab.core.dice.notation.Notation.Product;
import dev.dicelab.core.dice.notation.Notation.Sum;
import dev.dicelab.core.dice.odds.TooLargeException;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads dice notation. Letter case and the spaces between its parts do not matter. */
final class NotationParser {
    static final int MAX_DICE = 10_000;

    /** The largest whole number that JavaScript, where dice pieces come from, holds exactly. */
    static final long MAX_WHOLE = (1L << 53) - 1;

    private static final int MAX_LENGTH = 500;
    private static final int MAX_DRAWS = 1_000_000;

    /** The mean of an amount that drops dice takes a step per die and side. */
    private static final int MAX_DICE_TIMES_SIDES = 1_000_000;

    private static final double MAX_AMOUNT = 1e15;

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
                .replace('\u00A0', ' ')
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
        if (notation.pools().stream().mapToLong(pool -> ((Pool) pool).count()).sum() > MAX_DICE) {
            throw tooManyDice();
        }
        if (notation.draws() > MAX_DRAWS) {
            throw error("it would take more than " + Numbers.grouped(MAX_DRAWS) + " rerolls");
        }
        return notation;
    }

    Notation amount() {
        Notation notation = parse();
        if (notation.bound() > MAX_AMOUNT) {
            throw error("its total could be too large to count");
        }
        for (Notation term : notation.pools()) {
            Pool pool = (Pool) term;
            if (!pool.keep().keepsAll()
                    && Math.max(1, pool.count()) * (double) pool.die().sides() > MAX_DICE_TIMES_SIDES) {
                throw error("for an amount to keep or drop, dice times sides is at most "
                        + Numbers.grouped(MAX_DICE_TIMES_SIDES));
            }
        }
        try {
            notation.mean();
        } catch (TooLargeException e) {
            throw error("its mean cannot be worked out, since " + e.getMessage());
        }
        return notation;
    }

    private InputException tooManyDice() {
        return error("it is unusually large; a roll has at most " + Numbers.grouped(MAX_DICE) + " dice");
    }

    private Notation sum() {
        Notation sum = product();
        while (rest().startsWith("+") || rest().startsWith("-")) {
            // The sign is read with the term that it stands before.
            sum = new Sum(sum, product());
        }
        return sum;
    }

    private Notation product() {
        Notation product = factor();
        while (accept("*")) {
            product = new Product(product, factor());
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
        long count = rest().startsWith("d") ? 1 : number("a number or a die");
        if (!accept("d")) {
            return new Constant(count);
        }
        if (count > MAX_DICE) {
            throw tooManyDice();
        }
        return pool((int) count);
    }

    private Pool pool(int count) {
        Die die = die();
        Keep keep = null;
        boolean rerolls = false;
        boolean explodes = false;
        while (true) {
            if (!rerolls && accept("r")) {
                die = rerolling(die);
                rerolls = true;
            } else if (!explodes && accept("!")) {
                explodes = true;
            } else if (keep == null && accept("k")) {
                boolean highest = accept("h") || !accept("l");
                keep = new Keep(diceAmong(count, "keep"), highest, false);
            } else if (keep == null && (accept("dl") || accept("dh"))) {
                boolean highest = text.charAt(position - 1) == 'h';
                keep = new Keep(diceAmong(count, "drop"), highest, true);
            } else {
                break;
            }
        }
        if (explodes && die.chance(die.high(), die.high()) > 0.75) {
            throw error("the die always shows its top face, so it would explode for ever");
        }
        OptionalLong target = accept(">=") ? OptionalLong.of(number("a target after '>='")) : OptionalLong.empty();
        return new Pool(count, die, keep == null ? Keep.ALL : keep, explodes, target);
    }

    private Die die() {
        if (accept("f")) {
            return Die.plain(-1, 1);
        }
        long sides = accept("%") ? 100 : number("the number of sides after 'd'");
        if (sides < 1) {
            throw error("a die cannot have 0 sides");
        }
        return Die.plain(1, sides);
    }

    private Die rerolling(Die die) {
        boolean once = !accept("r") && accept("o");
        String comparison = Stream.of("<=", ">=", "<", ">", "=")
                .filter(this::accept)
                .findFirst()
                .orElse("=");
        long face = number("the face to reroll");
        long low = comparison.startsWith("<") ? die.low() : comparison.equals(">") ? face + 1 : face;
        long high = comparison.startsWith(">") ? die.high() : comparison.equals("<") ? face - 1 : face;
        Die rerolling = new Die(die.low(), die.high(), Math.max(low, die.low()), Math.min(high, die.high()), once);
        if (!once && rerolling.rerolledSides() == die.sides()) {
            throw error("every face would be rerolled, for ever");
        }
        return rerolling;
    }

    private int diceAmong(int count, String verb) {
        long dice = startsWithDigit() ? number("a number") : 1;
        if (dice > count) {
            throw error("it cannot " + verb + " " + dice + " of " + count + " dice");
        }
        return (int) dice;
    }

    private long number(String wanted) {
        if (!startsWithDigit()) {
            throw error("expected " + wanted + (rest().isEmpty() ? " at the end" : " at " + Words.quote(rest())));
        }
        long value = 0;
        while (position < text.length() && isDigit(text.charAt(position))) {
            value = value * 10 + (text.charAt(position++) - '0');
            if (value > MAX_WHOLE) {
                throw error("it is unusually large; a number in it is at most " + Numbers.grouped(MAX_WHOLE));
            }
        }
        return value;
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
