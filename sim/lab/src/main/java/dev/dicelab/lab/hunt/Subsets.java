package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.math3.util.Combinations;

/** The ways to take some of a list. */
final class Subsets {
    private Subsets() {}

    /** Each keeps the list's order. */
    static Stream<List<String>> of(List<String> all, int size) {
        return all.size() < size
                ? Stream.empty()
                : StreamSupport.stream(new Combinations(all.size(), size).spliterator(), false)
                        .map(picked -> IntStream.of(picked).mapToObj(all::get).toList());
    }

    /** Whether a build has all the pieces of any of some sets. */
    static boolean holdsAny(Build build, Collection<List<String>> sets) {
        return sets.stream().anyMatch(set -> set.stream().allMatch(piece -> build.count(piece) > 0));
    }
}
