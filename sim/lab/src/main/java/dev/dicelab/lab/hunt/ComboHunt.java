package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.lab.hunt.bout.Bout;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Synergy;
import dev.dicelab.lab.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the pieces that are worth far more together than apart. */
final class ComboHunt {
    /** The share of the usual that a combo must add. */
    static final double BAR = 0.25;

    /** It must also add at least this share of what its pieces add apart, which strong plain cards do not. */
    private static final double OVER_APART = 0.5;

    /** A first look that shows this share of those bars earns a thorough one. */
    private static final double PROMISING = 0.7;

    private static final int ROUNDS = 4;
    private static final int GRID = 8;

    private final Ground ground;
    private final DeckDesign design;

    /** The sets that have had a first look, each sorted by name, with the synergy that it showed. */
    private final Map<List<String>, Double> looked = new LinkedHashMap<>();

    private final List<Together> suspects = new ArrayList<>();
    private final List<List<String>> loops;
    private final Set<Build> takenApart = new HashSet<>();
    private double sight;

    ComboHunt(Ground ground, DeckDesign design, List<List<String>> loops) {
        this.ground = ground;
        this.design = design;
        this.loops = loops;
    }

    /** Each round leaves out the decks that earlier suspects explain, so that a loud combo does not hide a quiet one. */
    void find(Map<Build, Double> screened, Singles singles) {
        int size = design.pool().size();
        // What loops only in a thinner deck was in none that was screened, and may well be a combo in this one.
        look(loops.stream().map(set -> set.stream().sorted().toList()).toList());
        look(fromStrongSingles(singles));
        for (int round = 0, before = -1; round < ROUNDS && (suspects.size() > before || round < 2); round++) {
            before = suspects.size();
            Map<Build, Double> open = new LinkedHashMap<>(screened);
            open.keySet().removeIf(this::isExplained);
            AdditiveFit fit = new AdditiveFit(design.pool(), open);
            List<AdditiveFit.Hint> hints = fit.hints(4 + size / 5, looked.keySet());
            look(hints.stream().map(AdditiveFit.Hint::pair).toList());
            look(takeApart(fit.surplus.entrySet().stream()
                    .filter(deck -> !isExplained(deck.getKey()) && !takenApart.contains(deck.getKey()))
                    .sorted(Map.Entry.<Build, Double>comparingByValue().reversed())
                    .limit(2 + size / 16)
                    .map(Map.Entry::getKey)
                    .toList()));
            double cut =
                    hints.stream().mapToDouble(AdditiveFit.Hint::strength).min().orElse(0);
            sight = (Math.max(0, cut) + 2 * fit.scatter())
                    / Math.sqrt(Math.max(1, design.leastMet(screened.keySet(), loops)));
        }
        confirm();
    }

    /**
     * What a pair must add to a screened deck to be looked at nearly surely: what the last pair that was looked at
     * showed, and two standard errors more.
     */
    double sight() {
        return sight;
    }

    private boolean isExplained(Build deck) {
        return Subsets.holdsAny(deck, suspects.stream().map(Together::cards).toList());
    }

    /** A strong piece may owe it to a partner in the starting deck, such as a relic that no screened deck lacks. */
    private List<List<String>> fromStrongSingles(Singles singles) {
        return takeApart(singles.ranked().stream()
                .filter(single -> single.worth() > BAR * ground.usual())
                .limit(3 + design.pool().size() / 25)
                .map(single -> single.side().build())
                .distinct()
                .toList());
    }

    /** Of each deck, the three pieces that it misses most: as pairs, and together. */
    private List<List<String>> takeApart(List<Build> decks) {
        takenApart.addAll(decks);
        List<List<String>> sets = new ArrayList<>();
        ground.ledger.play(decks, this::withoutEach).forEach((deck, swings) -> {
            List<String> pieces = deck.pieces();
            List<String> missed = IntStream.range(0, pieces.size())
                    .filter(i -> swings.means().get(0) - swings.means().get(i + 1) > PROMISING * BAR * ground.usual())
                    .boxed()
                    .sorted(Comparator.comparing(i -> swings.means().get(i + 1)))
                    .limit(3)
                    .map(pieces::get)
                    .sorted()
                    .toList();
            Stream.concat(Subsets.of(missed, 2), Subsets.of(missed, 3)).forEach(sets::add);
        });
        return sets;
    }

    private Bout<Swings> withoutEach(Build deck) {
        List<Contrast.Side> sides = Stream.concat(
                        Stream.of(deck), deck.pieces().stream().map(piece -> deck.lacking(List.of(piece))))
                .map(Contrast.Side::free)
                .toList();
        return new Contrast(
                sides,
                List.of(),
                ground.yardstick(),
                Contrast.Care.NONE,
                2 * ground.unit,
                ground.half(),
                0,
                ground.luck("apart"));
    }

    /** Pairs first, since three that hold a suspect pair are no news. */
    private void look(List<List<String>> sets) {
        for (int size = 2; size <= 3; size++) {
            int wanted = size;
            List<Together> fresh = sets.stream()
                    .distinct()
                    .filter(set -> set.size() == wanted && !looked.containsKey(set))
                    .filter(set -> suspects.stream().noneMatch(known -> set.containsAll(known.cards())))
                    .map(set -> Together.of(ground, set))
                    .filter(set -> !ground.loops(set.build()))
                    .toList();
            Map<Together, Swings> seen =
                    ground.ledger.play(fresh, set -> ground.quick("pairs", set.sides(), set.cards(), 0));
            fresh.stream()
                    .filter(set -> !seen.containsKey(set))
                    .forEach(set -> ground.doubt(Discovery.Kind.COMBO, set.cards()));
            seen.forEach((set, swings) -> {
                double synergy = set.synergy(swings, 0.05).value();
                looked.put(set.cards().stream().sorted().toList(), synergy);
                if (synergy >= PROMISING * least(set, swings, synergy)) {
                    suspects.add(set);
                }
            });
        }
    }

    /**
     * The synergy that would make these a combo. Two pieces that each do harm alone, and less together, are none: the
     * deck must gain as much.
     */
    private double least(Together set, Swings swings, double synergy) {
        double apart = set.worth(swings) - synergy;
        return Math.max(BAR * ground.usual() - Math.min(0, apart), OVER_APART * apart);
    }

    private void confirm() {
        List<Together> ranked = suspects.stream()
                .sorted(Comparator.comparing(set ->
                        -looked.getOrDefault(set.cards().stream().sorted().toList(), 0.0)))
                .toList();
        double risk = ground.riskAmong(ranked.size());
        ground.confirmAfresh(
                        Discovery.Kind.COMBO,
                        ranked,
                        Together::cards,
                        set -> ground.thorough("combos", set.sides(), set.cards(), 0))
                .forEach((set, repeats) -> {
                    Swings swings = repeats.swings();
                    Estimate synergy = set.synergy(swings, risk);
                    if (ground.clears(
                            synergy, least(set, swings, synergy.value()), Discovery.Kind.COMBO, set.cards())) {
                        String text = "Together, " + Amounts.names(set.cards()) + " are worth "
                                + Amounts.plain(set.worth(swings)) + " HP a fight, against "
                                + Amounts.plain(set.worth(swings) - synergy.value()) + " apart: "
                                + Amounts.hp(synergy) + " more.";
                        ground.found(Lead.of(
                                Discovery.Kind.COMBO, set.cards(), text, synergy, Contrast.Side.free(set.build())));
                    }
                });
    }

    /** Every pair among the pieces of the combos and of the next best pairs, on fresh games. A quick look would favour the sides that go on learning from the first. */
    List<Synergy> grid() {
        Stream<List<String>> next = looked.entrySet().stream()
                .sorted(Map.Entry.<List<String>, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey);
        List<String> names = Stream.concat(ground.known(Discovery.Kind.COMBO).stream(), next)
                .flatMap(List::stream)
                .distinct()
                .limit(GRID)
                .toList();
        List<Together> pairs = Subsets.of(names, 2)
                .map(pair -> Together.of(ground, pair))
                .filter(pair -> !ground.loops(pair.build()))
                .toList();
        List<Synergy> grid = new ArrayList<>();
        ground.ledger
                .play(
                        pairs,
                        pair -> new Contrast(
                                pair.sides(),
                                List.of(),
                                ground.yardstick(),
                                Contrast.Care.FULL,
                                2 * ground.unit,
                                ground.unit,
                                0,
                                ground.luck("grid")))
                .forEach((pair, swings) -> grid.add(new Synergy(pair.cards(), pair.synergy(swings, 0.05))));
        return grid;
    }
}
