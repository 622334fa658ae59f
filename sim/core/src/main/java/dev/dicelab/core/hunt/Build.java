package dev.dicelab.core.hunt;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * All the pieces that a hero has, by name.
 *
 * @param duds those of them that are there only as cards that do nothing. Such a deck is shuffled just as the whole one
 *     is, so the two can be compared game by game
 * @param hollow the cards that can be played as ever, but have lost their effects
 */
public record Build(Map<String, Integer> copies, Set<String> duds, Set<String> hollow) {
    public static final Build EMPTY = new Build(new TreeMap<>(), Set.of(), Set.of());

    public Build {
        copies = Collections.unmodifiableMap(new TreeMap<>(copies));
        duds = Collections.unmodifiableSet(new TreeSet<>(duds));
        hollow = Collections.unmodifiableSet(new TreeSet<>(hollow));
    }

    /** With so many of a piece, in place of those that it had. */
    public Build with(String piece, int count) {
        Map<String, Integer> changed = new TreeMap<>(copies);
        changed.compute(piece, (name, old) -> count == 0 ? null : count);
        Set<String> left = new TreeSet<>(duds);
        left.remove(piece);
        return new Build(changed, left, hollow);
    }

    /** With duds in place of these. */
    public Build lacking(Collection<String> pieces) {
        Set<String> all = new TreeSet<>(duds);
        pieces.stream().filter(copies::containsKey).forEach(all::add);
        return new Build(copies, all, hollow);
    }

    public Build hollowing(String card) {
        return new Build(copies, duds, Set.of(card));
    }

    /** How many of a piece it has that work. */
    public int count(String piece) {
        return duds.contains(piece) ? 0 : copies.getOrDefault(piece, 0);
    }

    /** Those that work. */
    public List<String> pieces() {
        return copies.keySet().stream().filter(piece -> !duds.contains(piece)).toList();
    }
}
