package dev.dicelab.lab.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.LoopSearch;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Intervals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds turns that need not end. Each is proved by a game, so none is a matter of luck. */
final class LoopHunt {
    /** One piece can loop with many others, and each of those would take its games to pin down. */
    private static final int MOST_TRACED = 24;

    private final Ground ground;

    /** The verbs that loop by the rules alone. They would hide all else, so they are forbidden once they are known. */
    private final List<String> banned = new ArrayList<>();

    /** The sets of pieces that have been seen to loop, in whatever deck. */
    final List<List<String>> traced = new ArrayList<>();

    /** Those of them that do not in the starting deck. */
    private final List<List<String>> elsewhere = new ArrayList<>();

    private int glance;

    LoopHunt(Ground ground) {
        this.ground = ground;
    }

    /** The games in which each screened deck is tried. */
    int glance() {
        return glance;
    }

    /** Takes the starting deck's own loops apart, so that the rest of the hunt has a sound deck to add to. */
    void clearStart() {
        for (int round = 0; round < MOST_TRACED; round++) {
            Optional<LoopSearch.Found> found =
                    trace(ground.start(), ground.start().pieces(), ground.unit);
            if (found.isEmpty()) {
                return;
            }
            List<String> needed = ground.ordered(found.get().needed());
            prove(needed, ground.start());
            if (!needed.isEmpty()) {
                String out = needed.get(needed.size() - 1);
                traced.add(needed);
                ground.startLoops.add(needed);
                ground.leaveOut(out);
                ground.ledger.warnings.add(
                        "The starting deck has a loop, so the rest of the hunt starts without " + out + ".");
            } else if (!banned.addAll(found.get().loop().verbs())) {
                return;
            }
        }
    }

    /** Returns the decks that were tried. A small pool has fewer than were wanted, and each gets more games. */
    Set<Build> screen(List<Build> decks, int wanted) {
        glance = Math.max(1, ground.unit / 16) * Math.max(1, wanted / Math.max(1, decks.size()));
        Map<Build, LoopSearch.Found> seen =
                ground.ledger.play(decks, deck -> search(deck, List.of(), LoopSearch.Aim.ANY, glance()));
        int room = MOST_TRACED;
        for (Build deck : seen.keySet()) {
            if (requireNonNull(seen.get(deck)).hits() > 0 && !Subsets.holdsAny(deck, traced)) {
                Optional<LoopSearch.Found> found =
                        room-- > 0 ? trace(deck, deck.pieces(), ground.half()) : Optional.empty();
                if (found.isPresent() && !found.get().needed().isEmpty()) {
                    follow(ground.ordered(found.get().needed()));
                } else if (ground.unsettled.size() < MOST_TRACED) {
                    ground.doubt(Discovery.Kind.LOOP, ground.ordered(deck.pieces()));
                }
            }
        }
        elsewhere.stream()
                .min(Comparator.comparing(List::size))
                .ifPresent(least -> ground.ledger.warnings.add("A turn with " + Amounts.names(least)
                        + " can be endless in a deck that lacks the starting cards, but was not when they were added to those."
                        + (elsewhere.size() > 1
                                ? " The same goes for " + (elsewhere.size() - 1) + " more such sets."
                                : "")));
        return seen.keySet();
    }

    private Optional<LoopSearch.Found> trace(Build deck, List<String> suspects, int games) {
        return ground.ledger
                .play(search(deck, suspects, LoopSearch.Aim.ANY, games))
                .filter(found -> found.hits() > 0);
    }

    /**
     * A screened deck lacks the starting cards. A player cannot be rid of those, and they may do the part of a piece that
     * only sets the loop off.
     */
    private void follow(List<String> suspects) {
        for (int copies = DeckDesign.COPIES; copies <= DeckDesign.COPIES + 1; copies++) {
            Build deck = ground.startWith(suspects, copies);
            Optional<LoopSearch.Found> found = trace(deck, suspects, ground.unit);
            if (found.isPresent()) {
                List<String> needed =
                        found.get().needed().isEmpty() ? suspects : found.get().needed();
                prove(needed, ground.startWith(needed, copies));
                traced.add(needed);
                ground.startLoops.add(needed);
                return;
            }
        }
        traced.add(suspects);
        elsewhere.add(suspects);
    }

    private void prove(List<String> needed, Build deck) {
        LoopSearch search = search(deck, List.of(), LoopSearch.Aim.COUNT, 2 * ground.unit);
        LoopSearch.Found found = ground.confirm(Discovery.Kind.LOOP, List.of(deck), any -> needed, any -> search)
                .get(deck);
        if (found == null || found.hits() == 0) {
            ground.doubt(Discovery.Kind.LOOP, needed);
            return;
        }
        Estimate share = Intervals.rate(found.hits(), search.games());
        // A card that the loop makes for itself is a part of it too.
        List<String> cards = ground.ordered(Stream.concat(
                        needed.stream(), found.loop().cards().stream().filter(card -> deck.count(card) == 0))
                .toList());
        List<String> moves = found.loop().moves();
        String text = (cards.isEmpty() ? "By the rules alone, a turn" : "With " + Amounts.names(cards) + ", a turn")
                + (moves.isEmpty()
                        ? " runs away by itself (" + found.fault() + ")."
                        : " need not end: the player can " + String.join(", then ", moves) + ", over and over.")
                + " A player who moves by chance gets there in " + Amounts.share(share) + " of the games.";
        if (!ground.known(Discovery.Kind.LOOP).contains(cards)) {
            ground.found(new Lead(
                    Discovery.Kind.LOOP,
                    cards,
                    text,
                    share,
                    new Contrast.Side(deck, search.without()),
                    null,
                    null,
                    found));
        }
    }

    /** The games that are counted are the hunt's own seed's, so that they can be replayed. */
    private LoopSearch search(Build deck, List<String> suspects, LoopSearch.Aim aim, int games) {
        String seed = aim == LoopSearch.Aim.COUNT ? ground.seed : Long.toString(ground.luck("loops"));
        return new LoopSearch(deck, List.copyOf(banned), suspects, aim, games, seed);
    }
}
