package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.core.random.RandomStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * Chooses the decks to screen. Each has several kinds of piece, and so tries many pairs at once. Most are filled greedily
 * with the pairs that have met least; the rest hold pieces whose rules share rare words.
 */
final class DeckDesign {
    static final int COPIES = 2;

    /** A word that more pieces than this have says little of any two of them. */
    private static final int RARE = 8;

    private final Ground ground;
    private final List<Piece> pool;

    /** By word, how many pieces have it. */
    private final Map<String, Long> spread;

    private final int width;
    private final int[][] met;
    private final RandomStream luck = new RandomStream("decks");
    private final List<List<Integer>> decks = new ArrayList<>();

    /** With so many decks, or more if it takes more for every piece to be with its kin. */
    DeckDesign(Ground ground, int count) {
        this.ground = ground;
        pool = ground.pieces.values().stream()
                .filter(piece -> !piece.isInborn())
                .toList();
        width = Math.min(pool.size(), Math.max(3, Math.min(pool.size() / 2, pool.size() > 40 ? 8 : 6)));
        met = new int[pool.size()][pool.size()];
        luck.start(ground.luck("decks"));
        spread = pool.stream()
                .flatMap(piece -> piece.words().stream())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        for (int round = 0; round < 3; round++) {
            for (int piece = 0; piece < pool.size() && decks.size() < count / 3; piece++) {
                List<Integer> kin = kin(piece, round);
                if (kin.size() > 1) {
                    fill(kin);
                }
            }
        }
        for (int first = 0; decks.size() < count && first < 2 * count; first++) {
            fill(List.of(first % pool.size()));
        }
    }

    /** The piece, and those most like it: two at first, and more in later rounds. */
    private List<Integer> kin(int piece, int round) {
        double[] likeness = new double[pool.size()];
        for (String word : pool.get(piece).words()) {
            long holders = spread.getOrDefault(word, 0L);
            for (int other = 0; holders <= RARE && other < pool.size(); other++) {
                likeness[other] += pool.get(other).words().contains(word) ? 1.0 / holders : 0;
            }
        }
        Arrays.setAll(likeness, other -> likeness[other] * (100 + luck.nextInt(100)));
        Stream<Integer> others = IntStream.range(0, pool.size())
                .filter(other -> other != piece && likeness[other] > 0)
                .boxed()
                .sorted(Comparator.comparing(other -> -likeness[other]))
                .limit(Math.min(width - 1, 2 + 2L * round));
        return Stream.concat(Stream.of(piece), others).toList();
    }

    /** A pair that has met costs much more for each meeting, so that none is left behind. */
    private void fill(List<Integer> begun) {
        List<Integer> deck = new ArrayList<>(begun);
        while (deck.size() < width) {
            int best = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int piece = 0; piece < pool.size(); piece++) {
                double cost = 0;
                for (int other : deck) {
                    cost -= Math.scalb(1.0, -2 * met[piece][other]);
                }
                cost *= 1 + luck.nextInt(1000) / 1e5;
                if (cost < least && !deck.contains(piece)) {
                    least = cost;
                    best = piece;
                }
            }
            deck.add(best);
        }
        deck.forEach(one -> deck.forEach(other -> met[one][other]++));
        decks.add(deck);
    }

    /** A small pool has fewer than were asked for, since none comes twice. */
    List<Build> builds() {
        return decks.stream()
                .map(deck -> build(deck.stream().map(pool::get).map(Piece::name).toList()))
                .distinct()
                .toList();
    }

    /** What is no card leaves its room to the starting deck's commonest, so that all decks are of one size. */
    Build build(List<String> names) {
        Optional<String> filler = ground.start().pieces().stream()
                .filter(name -> ground.piece(name).inDeck())
                .max(Comparator.comparing(ground.start()::count));
        Build build = ground.bare();
        for (String name : names) {
            boolean isCard = ground.piece(name).inDeck();
            build = isCard ? build : build.with(name, 1);
            String card = isCard ? name : filler.orElse(null);
            build = card == null ? build : build.with(card, build.count(card) + COPIES);
        }
        return build;
    }

    /** A deck of a piece and those most like it, if any is. */
    Optional<Build> withKin(String name) {
        List<Integer> kin = kin(pool().indexOf(name), 2);
        return kin.size() == 1
                ? Optional.empty()
                : Optional.of(build(kin.stream().map(pool()::get).toList()));
    }

    List<String> pool() {
        return pool.stream().map(Piece::name).toList();
    }

    int width() {
        return width;
    }

    /** In how many of some decks every pair is, leaving out the pairs that are known already. */
    int leastMet(Collection<Build> builds, List<List<String>> known) {
        Map<List<String>, Integer> counts = new HashMap<>();
        builds.forEach(build -> Subsets.of(build.pieces(), 2).forEach(pair -> counts.merge(pair, 1, Integer::sum)));
        return Subsets.of(pool().stream().sorted().toList(), 2)
                .filter(pair -> known.stream().noneMatch(pair::containsAll))
                .mapToInt(pair -> counts.getOrDefault(pair, 0))
                .min()
                .orElse(builds.size());
    }

    /** The share of all sets of three that are in one of some decks. */
    double triplesMet(Collection<Build> builds) {
        Set<String> names = Set.copyOf(pool());
        long seen = builds.stream()
                .flatMap(build -> Subsets.of(
                        build.pieces().stream().filter(names::contains).toList(), 3))
                .distinct()
                .count();
        return pool.size() < 3 ? 1 : seen / CombinatoricsUtils.binomialCoefficientDouble(pool.size(), 3);
    }
}
