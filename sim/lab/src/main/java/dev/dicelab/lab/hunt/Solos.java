package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.lab.hunt.bout.Bout;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What each card does in a deck of nothing else, and which cards are outclassed. In a good deck many a fair card is never
 * reached for, but here it has every chance to show what it does.
 */
final class Solos {
    private static final int SMALLEST_DECK = 10;

    private final Ground ground;

    /** By piece, what it does by itself. */
    private final Map<String, Double> alone = new LinkedHashMap<>();

    Solos(Ground ground) {
        this.ground = ground;
        List<String> chosen = ground.pieces.values().stream()
                .filter(Piece::chosen)
                .map(Piece::name)
                .toList();
        ground.ledger
                .play(
                        chosen,
                        name -> brief("alone", name, onlyOf(name), onlyOf(name).lacking(List.of(name))))
                .forEach((name, swings) -> alone.put(name, swings.lead()));
    }

    /** Empty for a piece that is not meant to be wanted. */
    Optional<Double> of(String name) {
        return Optional.ofNullable(alone.get(name));
    }

    double middle() {
        return alone.values().stream()
                .sorted()
                .skip(alone.size() / 2)
                .findFirst()
                .orElse(0.0);
    }

    Build onlyOf(String name) {
        return ground.bare().with(name, ground.piece(name).inDeck() ? Math.max(SMALLEST_DECK, ground.deckSize()) : 1);
    }

    private Bout<Swings> brief(String purpose, String name, Build one, Build other) {
        return new Contrast(
                List.of(Contrast.Side.free(one), Contrast.Side.free(other)),
                List.of(name),
                ground.yardstick(),
                Contrast.Care.SOME,
                ground.unit / 2,
                ground.half(),
                0,
                ground.luck(purpose));
    }

    /** The printed order says which to try; games say whether the difference tells. */
    void findOutclassed() {
        List<List<String>> dead = ground.known(Discovery.Kind.DEAD);
        List<List<String>> pairs = new ArrayList<>();
        ground.game
                .betters()
                .forEach((worse, betters) -> betters.stream()
                        .filter(better ->
                                alone.containsKey(better) && alone.containsKey(worse) && !dead.contains(List.of(worse)))
                        .max(Comparator.comparing(better -> alone.getOrDefault(better, 0.0)))
                        .ifPresent(better -> pairs.add(List.of(worse, better))));
        double risk = ground.riskAmong(pairs.size());
        ground.confirm(
                        Discovery.Kind.OUTCLASSED,
                        pairs,
                        pair -> pair.subList(0, 1),
                        pair -> brief("outclassed", pair.get(1), onlyOf(pair.get(1)), onlyOf(pair.get(0))))
                .forEach((pair, swings) -> {
                    Estimate lead = swings.lead(risk);
                    if (lead.low() > 0) {
                        String text = "In every respect " + pair.get(1) + " is as good as " + pair.get(0)
                                + " or better. A deck of nothing else is " + Amounts.hp(lead) + " a fight ahead.";
                        Contrast.Side both = Contrast.Side.free(ground.startWith(pair, 1));
                        ground.found(Lead.of(Discovery.Kind.OUTCLASSED, pair.subList(0, 1), text, lead, both)
                                .comparedWith(pair.get(1)));
                    }
                });
    }
}
