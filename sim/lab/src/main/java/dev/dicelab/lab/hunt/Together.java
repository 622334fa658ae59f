package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.stats.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Two or three pieces in the starting deck, against every way to have duds in place of some of them. */
record Together(List<String> cards, Build build) {
    /** A card of which the starting deck has so many copies. */
    private static final int STAPLE = 4;

    static Together of(Ground ground, List<String> names) {
        List<String> cards = ground.ordered(names);
        return new Together(cards, ground.startWith(cards, DeckDesign.COPIES));
    }

    /** A side's position has a bit for each card that it lacks. */
    List<Contrast.Side> sides() {
        return IntStream.range(0, 1 << cards.size())
                .mapToObj(lacks -> Contrast.Side.free(lacking(lacks)))
                .toList();
    }

    /** A staple loses only two copies. With all its plain attacks gone, a deck would make a combo of any Strength. */
    private Build lacking(int lacks) {
        Build less = build;
        for (int card = 0; card < cards.size(); card++) {
            String name = cards.get(card);
            if ((lacks >> card & 1) != 0) {
                less = build.count(name) >= STAPLE
                        ? less.with(name, build.count(name) - DeckDesign.COPIES)
                        : less.lacking(List.of(name));
            }
        }
        return less;
    }

    private int none() {
        return (1 << cards.size()) - 1;
    }

    /** What they add to the deck. */
    double worth(Swings swings) {
        return swings.means().get(0) - swings.means().get(none());
    }

    /**
     * How much more that is than they add apart. Three can be split into one and two in three ways, and must beat them
     * all; since each must hold, the least of the three bounds keeps its level.
     */
    Estimate synergy(Swings swings, double risk) {
        return IntStream.range(0, cards.size())
                .mapToObj(card -> {
                    double[] weights = new double[none() + 1];
                    weights[0] = weights[none()] = 1;
                    weights[1 << card] = weights[none() ^ (1 << card)] = -1;
                    return swings.sum(risk, weights);
                })
                .min(Comparator.comparing(Estimate::low))
                .orElseThrow();
    }
}
