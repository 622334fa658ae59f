package dev.dicelab.core.dice.notation;

import dev.dicelab.core.random.Draws;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One roll of some notation with every die kept. Its total has no limit.
 *
 * @param text the dice and the arithmetic, without the total: {@code [1, 4, 6] -1}
 * @param dice in the order drawn
 */
public record Trace(String text, BigInteger total, List<Shown> dice) {
    /** A term of more dice than this is summed up in the text. */
    private static final int LISTED = 20;

    /** A die, which does not count if it was dropped or rolled again. */
    public record Shown(long face, boolean counts) {}

    public static Trace roll(Notation notation, Draws luck) {
        if (notation instanceof Pool pool) {
            return pool(pool, luck);
        }
        if (notation instanceof Notation.Constant constant) {
            return new Trace(Long.toString(constant.value()), BigInteger.valueOf(constant.value()), List.of());
        }
        return notation instanceof Notation.Product product ? product(product, luck) : sum(notation, luck);
    }

    private static Trace pool(Pool pool, Draws luck) {
        List<Shown> dice = new ArrayList<>();
        List<Integer> standing = new ArrayList<>();
        for (int last = 0; last < pool.count(); ) {
            long face = pool.die().roll(luck, rerolled -> dice.add(new Shown(rerolled, false)));
            standing.add(dice.size());
            dice.add(new Shown(face, false));
            last += pool.explodesOn(face) ? 0 : 1;
        }
        standing.sort(Comparator.comparing(die -> dice.get(die).face()));
        BigInteger total = BigInteger.ZERO;
        for (int die :
                standing.subList(pool.keep().from(standing.size()), pool.keep().to(standing.size()))) {
            dice.set(die, new Shown(dice.get(die).face(), true));
            total = total.add(BigInteger.valueOf(pool.worth(dice.get(die).face())));
        }
        if (dice.size() > LISTED) {
            LongSummaryStatistics faces = dice.stream().mapToLong(Shown::face).summaryStatistics();
            long counted = dice.stream().filter(Shown::counts).count();
            String text = dice.size() + " dice, lowest " + faces.getMin() + ", highest " + faces.getMax();
            return new Trace(counted < dice.size() ? text + ", " + counted + " kept" : text, total, dice);
        }
        String text = dice.stream()
                .map(die -> die.counts() ? Long.toString(die.face()) : "(" + die.face() + ")")
                .collect(Collectors.joining(", ", "[", "]"));
        return new Trace(text, total, dice);
    }

    /** The terms with dice in order, then all the rest as one modifier. */
    private static Trace sum(Notation sum, Draws luck) {
        List<Notation> terms = new ArrayList<>();
        flatten(sum, terms);
        boolean single = terms.stream()
                .filter(term -> !term.pools().isEmpty())
                .toList()
                .equals(sum.pools().stream().limit(1).toList());
        StringBuilder text = new StringBuilder();
        List<Shown> dice = new ArrayList<>();
        BigInteger total = BigInteger.ZERO;
        BigInteger modifier = BigInteger.ZERO;
        for (Notation term : terms) {
            Trace part = roll(term, luck);
            total = total.add(part.total);
            dice.addAll(part.dice);
            if (term.pools().isEmpty()) {
                modifier = modifier.add(part.total);
            } else {
                String words = single || !(term instanceof Pool) ? part.text : part.enclosed(term);
                text.append(
                        text.isEmpty() ? words : words.startsWith("-") ? " - " + words.substring(1) : " + " + words);
            }
        }
        if (text.isEmpty()) {
            return new Trace(total.toString(), total, dice);
        }
        if (modifier.signum() != 0) {
            String signed = (modifier.signum() > 0 ? "+" : "") + modifier;
            text.append(single && dice.size() > LISTED ? ", " + signed + " modifier" : " " + signed);
        }
        return new Trace(text.toString(), total, dice);
    }

    private static void flatten(Notation notation, List<Notation> terms) {
        if (notation instanceof Notation.Sum sum) {
            flatten(sum.left(), terms);
            flatten(sum.right(), terms);
        } else {
            terms.add(notation);
        }
    }

    private static Trace product(Notation.Product product, Draws luck) {
        Trace left = roll(product.left(), luck);
        Trace right = roll(product.right(), luck);
        String factor = product.left().equals(new Notation.Constant(-1)) && !right.text.startsWith("-")
                ? "-"
                : left.enclosed(product.left()) + " * ";
        return new Trace(
                factor + right.enclosed(product.right()),
                left.total.multiply(right.total),
                Stream.concat(left.dice.stream(), right.dice.stream()).toList());
    }

    /** The text as a part of something longer. */
    private String enclosed(Notation notation) {
        if (notation instanceof Notation.Sum) {
            return "(" + text + ")";
        }
        return notation instanceof Pool && dice.size() > LISTED ? "[" + text + "]" : text;
    }
}
