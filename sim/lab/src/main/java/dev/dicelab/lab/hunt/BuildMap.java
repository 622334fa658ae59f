package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Practice;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Repeats;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.results.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Keeps the best deck of each style, and tries decks that differ from those in one piece (MAP-Elites: Mouret and Clune,
 * 2015; for decks, Fontaine and others, 2019). A style is how a deck plays, and not what is printed on it.
 */
final class BuildMap {
    /** The shares of its damage that a deck deals in the later turns, beyond an even share, at which its pace changes. */
    private static final double[] PACES = {-0.02, 0.05, 0.12};

    /** The shares of what comes at an idle hero that it stops, at which its guard changes. */
    private static final double[] GUARDS = {0.2, 0.4, 0.6};

    private static final int GENERATIONS = 6;
    private static final int REPEATS = 4;

    private final Ground ground;
    private final DeckDesign design;
    private final List<List<String>> loops;
    private final RandomStream luck = new RandomStream("builds");
    private final Map<Integer, Map.Entry<Build, Double>> elites = new TreeMap<>();
    private final Set<Build> tried = new HashSet<>();
    private final double idleLoss;

    BuildMap(Ground ground, DeckDesign design, List<List<String>> loops) {
        this.ground = ground;
        this.design = design;
        this.loops = loops;
        luck.start(ground.luck("builds"));
        Build idle = ground.start().lacking(ground.start().pieces());
        idleLoss = ground.ledger
                .play(ground.quick("idle", List.of(Contrast.Side.free(idle)), List.of(), 0))
                .map(swings -> swings.first().lost())
                .orElse(0.0);
    }

    /** The best first. The screened decks are where it starts. */
    List<Style> draw(Map<Build, Swings> screened) {
        screened.forEach(this::enter);
        for (int generation = 0; generation < GENERATIONS && !elites.isEmpty(); generation++) {
            List<Build> parents =
                    elites.values().stream().map(Map.Entry::getKey).toList();
            List<Build> children = IntStream.range(0, 8 + design.pool().size() / 3)
                    .mapToObj(i -> mutated(parents.get(luck.nextInt(parents.size()))))
                    .filter(child -> !tried.contains(child) && !Subsets.holdsAny(child, loops))
                    .distinct()
                    .toList();
            ground.ledger.play(children, ground::screening).forEach(this::enter);
        }
        return measured();
    }

    private void enter(Build deck, Swings swings) {
        tried.add(deck);
        elites.merge(
                pace(swings.first()) * Style.GUARDS.size() + guard(swings.first()),
                Map.entry(deck, swings.first().swing()),
                (old, next) -> next.getValue() > old.getValue() ? next : old);
    }

    private Build mutated(Build parent) {
        List<String> pool = design.pool();
        List<String> names =
                new ArrayList<>(parent.pieces().stream().filter(pool::contains).toList());
        String newcomer = pool.get(luck.nextInt(pool.size()));
        while (names.size() >= design.width() && !names.contains(newcomer)) {
            names.remove(luck.nextInt(names.size()));
        }
        return names.contains(newcomer)
                ? parent
                : design.build(
                        Stream.concat(names.stream(), Stream.of(newcomer)).toList());
    }

    /** The best of many was lucky too, so each is measured afresh, and filed by how it then plays. */
    private List<Style> measured() {
        List<Build> decks = elites.values().stream()
                .sorted(Map.Entry.<Build, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        List<Style> styles = new ArrayList<>();
        decks.forEach(
                deck -> ground.repeat(test(deck), REPEATS, 0).ifPresent(repeats -> styles.add(style(deck, repeats))));
        Set<String> taken = new HashSet<>();
        return styles.stream()
                .sorted(Comparator.comparing(style -> -style.swing().value()))
                .filter(style -> taken.add(style.name()))
                .toList();
    }

    private Style style(Build deck, Repeats repeats) {
        Map<String, Integer> copies = new LinkedHashMap<>();
        ground.ordered(deck.pieces()).stream()
                .filter(name -> !ground.piece(name).isInborn())
                .forEach(name -> copies.put(name, deck.count(name)));
        Swings swings = repeats.swings();
        return new Style(pace(swings.first()), guard(swings.first()), copies, swings.sum(0.05, 1), repeats.winRate(0));
    }

    private Contrast test(Build deck) {
        return new Contrast(
                List.of(Contrast.Side.free(deck)),
                List.of(),
                ground.yardstick(),
                Contrast.Care.FULL,
                4 * ground.unit,
                ground.half(),
                ground.half(),
                ground.luck("styles"));
    }

    private int pace(Practice.Round round) {
        int turns = ground.yardstick().turns();
        double even = (double) (turns - turns / 2) / turns;
        return step(PACES, round.dealt() == 0 ? 0 : round.dealtLate() / round.dealt() - even);
    }

    private int guard(Practice.Round round) {
        return step(GUARDS, idleLoss <= 0 ? 0 : 1 - round.lost() / idleLoss);
    }

    private static int step(double[] edges, double value) {
        return (int) DoubleStream.of(edges).filter(edge -> value >= edge).count();
    }
}
