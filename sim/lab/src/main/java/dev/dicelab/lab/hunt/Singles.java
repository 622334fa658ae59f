package dev.dicelab.lab.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.lab.hunt.bout.Bout;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.RealFights;
import dev.dicelab.lab.hunt.bout.Swings;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What each piece adds to the starting deck. It is also tried with each verb forbidden in turn, since a player who may do
 * what usually works never learns a plan that needs it left undone (restricted play: Jaffe and others, 2012).
 */
final class Singles {
    /** To count, a restricted way must beat the free one by this share of the usual. */
    private static final double CLEARLY = 0.15;

    private static final String PLAY = "play";

    private final Ground ground;
    private final Map<String, Single> byName = new LinkedHashMap<>();

    /**
     * One piece.
     *
     * @param side the starting deck with it, played in the best way found
     * @param with its real fights, and then those with a dud in its place
     */
    record Single(String name, Contrast.Side side, double worth, RealFights with, RealFights without) {}

    /** Those that make a loop in the starting deck are left out. */
    Singles(Ground ground) {
        this.ground = ground;
        List<String> names = ground.pieces.keySet().stream()
                .filter(name -> !ground.loops(deck(name)))
                .toList();
        Map<String, Swings> free = ground.ledger.play(names, name -> test(name, List.of()));
        free.forEach((name, swings) -> byName.put(name, single(name, List.of(), swings, swings.lead())));
        for (String verb : ways()) {
            ground.ledger
                    .play(List.copyOf(free.keySet()), name -> test(name, List.of(verb)))
                    .forEach((name, swings) -> {
                        double without = Math.max(
                                swings.means().get(1),
                                requireNonNull(free.get(name)).means().get(1));
                        double worth = swings.means().get(0) - without;
                        if (worth > Math.max(0, requireNonNull(byName.get(name)).worth()) + CLEARLY * ground.usual()) {
                            // Whoever learns a deck thoroughly tries it with empty slots anyway.
                            byName.put(
                                    name, single(name, verb.equals(PLAY) ? List.of() : List.of(verb), swings, worth));
                        }
                    });
        }
    }

    private Bout<Swings> test(String name, List<String> without) {
        Build deck = deck(name);
        return ground.quick(
                "singles",
                List.of(new Contrast.Side(deck, without), new Contrast.Side(deck.lacking(List.of(name)), without)),
                List.of(name),
                ground.half());
    }

    private Single single(String name, List<String> without, Swings swings, double worth) {
        return new Single(
                name,
                new Contrast.Side(deck(name), without),
                worth,
                swings.real().get(0),
                swings.real().get(1));
    }

    /** Where cards can be etched, one can also do without playing them. */
    private List<String> ways() {
        List<String> optional = ground.game.optionalVerbs();
        return Stream.concat(optional.stream(), Stream.of(PLAY).filter(any -> optional.contains("etch")))
                .toList();
    }

    private Build deck(String name) {
        return ground.startWith(List.of(name), 1);
    }

    /** The strongest first. */
    List<Single> ranked() {
        return byName.values().stream()
                .sorted(Comparator.comparing(single -> -single.worth()))
                .toList();
    }
}
