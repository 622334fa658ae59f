package dev.dicelab.lab.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.core.hunt.Yardstick;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.random.SplitMix;
import dev.dicelab.lab.hunt.bout.Bout;
import dev.dicelab.lab.hunt.bout.Calibration;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Survey;
import dev.dicelab.lab.stats.Estimate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What all the parts of one hunt share: the pool, the deck that everything is added to, the scale and the accounts. */
final class Ground {
    /** The kinds of finding that are confirmed by an interval. They share the risk of a wrong one equally. */
    private static final int TESTED_KINDS = 5;

    final Drafted game;
    final Ledger ledger;
    final Map<String, Piece> pieces = new LinkedHashMap<>();

    /** The fights in which a screened deck is learnt. All other counts of games are multiples of it. */
    final int unit;

    final String seed;
    final List<Lead> leads = new ArrayList<>();
    final List<Survey.Suspect> unsettled = new ArrayList<>();

    private final double risk;

    /** The prototype's own build, less one piece of each loop that is in it. */
    private Build start = Build.EMPTY;

    private Yardstick yardstick = new Yardstick(1, 1);
    private double usual;

    Ground(Drafted game, Ledger ledger, int unit, String seed, double risk) {
        this.game = game;
        this.ledger = ledger;
        this.unit = unit;
        this.seed = seed;
        this.risk = risk;
        for (Piece piece : game.pieces()) {
            pieces.put(piece.name(), piece);
            start = start.with(piece.name(), piece.held());
        }
    }

    Piece piece(String name) {
        return requireNonNull(pieces.get(name));
    }

    Build start() {
        return start;
    }

    void leaveOut(String piece) {
        start = start.with(piece, 0);
    }

    /** The starting deck with at least so many of each of these cards, and one of anything else. */
    Build startWith(Collection<String> names, int copies) {
        Build build = start;
        for (String name : names) {
            build = build.with(name, Math.max(build.count(name), piece(name).inDeck() ? copies : 1));
        }
        return build;
    }

    /** Only what the hero always has. */
    Build bare() {
        Build build = Build.EMPTY;
        for (String name : start.pieces()) {
            build = build.with(name, piece(name).isInborn() ? 1 : 0);
        }
        return build;
    }

    /** How many cards the starting deck has. */
    int deckSize() {
        return start.pieces().stream()
                .filter(name -> piece(name).inDeck())
                .mapToInt(start::count)
                .sum();
    }

    /** Returns whether the starting deck can be played. */
    boolean calibrate() {
        Optional<Yardstick> found = ledger.play(new Calibration(start, 8 * unit, luck("yardstick")));
        yardstick = found.orElse(yardstick);
        Optional<Swings> own =
                found.flatMap(any -> ledger.play(thorough("usual", List.of(Contrast.Side.free(start)), List.of(), 0)));
        usual = Math.max(1, own.map(swings -> swings.first().dealt()).orElse(0.0));
        return own.isPresent();
    }

    Yardstick yardstick() {
        return yardstick;
    }

    /** The HP that the starting deck takes from enemies in a sparring fight. What matters is measured against it. */
    double usual() {
        return usual;
    }

    /** No two purposes share a game. */
    long luck(String purpose) {
        return SplitMix.key(Seeds.of(seed), Seeds.of(purpose));
    }

    /** A first look. */
    Contrast quick(String purpose, List<Contrast.Side> sides, List<String> keen, int games) {
        return new Contrast(sides, keen, yardstick, Contrast.Care.SOME, unit, half(), games, luck(purpose));
    }

    Contrast thorough(String purpose, List<Contrast.Side> sides, List<String> keen, int games) {
        return new Contrast(sides, keen, yardstick, Contrast.Care.FULL, 8 * unit, 4 * unit, games, luck(purpose));
    }

    /** Half a unit, and enough to have a spread. */
    int half() {
        return Math.max(2, unit / 2);
    }

    /** The risk of each interval, where so many suspects of one kind are confirmed (Bonferroni). */
    double riskAmong(int suspects) {
        return risk / TESTED_KINDS / Math.max(1, suspects);
    }

    /** Plays the last test of some suspects. Those that the budget has no room for are noted as unsettled. */
    <T, A> Map<T, A> confirm(
            Discovery.Kind kind, List<T> suspects, Function<T, List<String>> cards, Function<T, Bout<A>> test) {
        int count = ledger.affords(suspects.stream().map(test).toList(), Exhibits.cost(kind, unit));
        Map<T, A> answers = ledger.play(suspects.subList(0, count), test);
        suspects.stream()
                .filter(suspect -> !answers.containsKey(suspect))
                .forEach(suspect -> doubt(kind, cards.apply(suspect)));
        return answers;
    }

    void doubt(Discovery.Kind kind, List<String> cards) {
        unsettled.add(new Survey.Suspect(kind, cards));
    }

    /** Whether a size is surely over a bar. One that only looks so is noted as unsettled. */
    boolean clears(Estimate size, double bar, Discovery.Kind kind, List<String> cards) {
        if (size.low() < bar && size.value() >= bar) {
            doubt(kind, cards);
        }
        return size.low() >= bar;
    }

    void found(Lead lead) {
        ledger.setAside(Exhibits.cost(lead.kind(), unit));
        leads.add(lead);
    }

    /** The sets of pieces that findings of these kinds are about. */
    List<List<String>> known(Discovery.Kind... kinds) {
        return leads.stream()
                .filter(lead ->
                        List.of(kinds).contains(lead.kind()) && !lead.cards().isEmpty())
                .map(Lead::cards)
                .toList();
    }

    /** In the order of the file. */
    List<String> ordered(Collection<String> names) {
        return pieces.keySet().stream().filter(names::contains).toList();
    }
}
