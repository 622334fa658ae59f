package dev.dicelab.lab.charter;

import dev.dicelab.lab.stats.Bounds;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * When a statistical clause looks at its games, and how sure each look must be. The counts are fixed beforehand, and
 * every look of every clause gets an equal part of the error rate. So by Bonferroni's inequality all the intervals of a
 * check hold at once, wherever each clause stops and however the clauses share their games.
 *
 * @param risk the chance that one look's interval misses
 */
record Looks(List<Long> counts, double risk) {
    static final long FIRST = 1000;

    static Looks of(long budget, double errorRate, long clauses) {
        List<Long> counts = Stream.concat(
                        Stream.iterate(FIRST, count -> count < budget, count -> count * 2), Stream.of(budget))
                .toList();
        return new Looks(counts, errorRate / (double) (Math.max(1, clauses) * counts.size()));
    }

    long budget() {
        return counts.get(counts.size() - 1);
    }

    Bounds boundsAt(long games) {
        return new Bounds(risk, games >= budget());
    }

    /** Looks at each count from {@code played} on, until the answer is decided or the budget is spent. */
    <T> T until(long played, LongFunction<T> look, Predicate<T> decided) {
        for (long count : counts.subList(0, counts.size() - 1)) {
            if (count >= played) {
                T seen = look.apply(count);
                if (decided.test(seen)) {
                    return seen;
                }
            }
        }
        return look.apply(budget());
    }
}
