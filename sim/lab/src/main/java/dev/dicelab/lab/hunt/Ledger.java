package dev.dicelab.lab.hunt;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.hunt.bout.Bout;
import dev.dicelab.lab.hunt.bout.Bouts;
import dev.dicelab.lab.run.Errand;
import dev.dicelab.lab.run.Runner;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Has bouts played, and keeps them within a hunt's budget. */
final class Ledger {
    private static final int MOST_FAULTS = 3;

    final long budget;
    final Set<String> warnings = new LinkedHashSet<>();

    private final Runner runner;
    private final Cell cell;
    private final Map<String, Integer> faults = new LinkedHashMap<>();
    private long spent;

    /** What is set aside for later, and may not be spent now. */
    private long promised;

    Ledger(Runner runner, Cell cell, long budget) {
        this.runner = runner;
        this.cell = cell;
        this.budget = budget;
    }

    long spent() {
        return spent;
    }

    void setAside(long games) {
        promised += games;
    }

    /** How many of these can be paid for, from the first, if each may also cost so much more later. */
    int affords(List<? extends Bout<?>> bouts, long more) {
        long left = budget - spent - promised;
        int count = 0;
        while (count < bouts.size() && (left -= bouts.get(count).cost() + more) >= 0) {
            count++;
        }
        return count;
    }

    /** The answers by item, in their order. An item has none if an error stopped its games, or the budget has run out. */
    <T, A> Map<T, A> play(List<T> items, Function<T, Bout<A>> bout) {
        return play(items, bout, item -> cell);
    }

    <T, A> Map<T, A> play(List<T> items, Function<T, Bout<A>> bout, Function<T, Cell> where) {
        List<Bout<A>> bouts = items.stream().map(bout).toList();
        List<Errand> errands = IntStream.range(0, affords(bouts, 0))
                .mapToObj(i -> Bouts.errand(where.apply(items.get(i)), bouts.get(i)))
                .toList();
        List<byte[]> replies = runner.run(errands);
        Map<T, A> answers = new LinkedHashMap<>();
        for (int i = 0; i < replies.size(); i++) {
            spent += errands.get(i).games();
            Bouts.Reply<A> reply = Bouts.read(bouts.get(i), replies.get(i));
            if (reply.answer() == null) {
                faults.merge(reply.fault(), 1, Integer::sum);
            } else {
                answers.put(items.get(i), reply.answer());
            }
        }
        return answers;
    }

    <A> Optional<A> play(Bout<A> bout) {
        return play(List.of(bout), same -> same).values().stream().findFirst();
    }

    /** The errors that have stopped bouts, in the game's words. */
    List<String> faults() {
        return faults.keySet().stream().limit(MOST_FAULTS).toList();
    }

    int stopped() {
        return faults.values().stream().mapToInt(Integer::intValue).sum();
    }
}
