package dev.dicelab.lab.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.core.hunt.Yardstick;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.random.SplitMix;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.hunt.bout.Bout;
import dev.dicelab.lab.hunt.bout.Calibration;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Repeats;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Survey;
import dev.dicelab.lab.stats.Estimate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What all the parts of one hunt share: the pool, the deck that everything is added to, the scale and the accounts. */
final class Ground {
    /** The kinds of finding that are confirmed by an interval. They share the risk of a wrong one equally. */
    private static final int TESTED_KINDS = 5;

    private static final int REPEATS = 8;

    final Drafted game;
    final Ledger ledger;
    final Map<String, Piece> pieces = new LinkedHashMap<>();

    /** The fights in which a screened deck is learnt. All other counts of games are multiples of it. */
    final int unit;

    final String seed;
    final List<Lead> leads = new ArrayList<>();
    final List<Survey.Suspect> unsettled = new ArrayList<>();

    /** The sets of pieces that loop in the starting deck. */
    final List<List<String>> startLoops = new ArrayList<>();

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

    /**
     * Takes the starting deck's yardstick, or that of the middle one of some others if its fights are shorter. A feeble
     * deck's fights drag on, and in those anything that grows would look broken.
     */
    void calibrate(List<Build> others) {
        Function<Build, Bout<Yardstick>> test =
                deck -> new Calibration(deck, (deck.equals(start) ? 8 : 2) * unit, luck("yardstick"));
        Map<Build, Yardstick> found = ledger.play(
                Stream.concat(Stream.of(start), others.stream()).distinct().toList(), test);
        Yardstick own = Optional.ofNullable(found.get(start)).orElseThrow(this::unplayable);
        yardstick = found.values().stream()
                .sorted(Comparator.comparing(Yardstick::turns))
                .skip(found.size() / 2)
                .findFirst()
                .filter(middle -> middle.turns() < own.turns())
                .orElse(own);
    }

    /** What is usual is what the starting deck deals, or the middle one of those screened if that is more. */
    void setUsual(Collection<Swings> screened) {
        Swings own = repeat(thorough("usual", List.of(Contrast.Side.free(start)), List.of(), 0), REPEATS / 2, 0)
                .orElseThrow(this::unplayable)
                .swings();
        double middle = screened.stream()
                .mapToDouble(deck -> deck.first().dealt())
                .sorted()
                .skip(screened.size() / 2)
                .findFirst()
                .orElse(0);
        usual = Math.max(1, Math.max(own.first().dealt(), middle));
    }

    private InputException unplayable() {
        return new InputException("the starting deck cannot be played: " + String.join(". ", ledger.faults()));
    }

    Yardstick yardstick() {
        return yardstick;
    }

    /** The HP that a fair deck takes from enemies in a sparring fight. What matters is measured against it. */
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

    Contrast screening(Build deck) {
        return quick("screen", List.of(Contrast.Side.free(deck)), List.of(), 0);
    }

    /** The more sides there are, the more plans each has to choose from, and so the less each need be learnt. */
    Contrast thorough(String purpose, List<Contrast.Side> sides, List<String> keen, int games) {
        return new Contrast(
                sides,
                keen,
                yardstick,
                Contrast.Care.FULL,
                32 * unit / Math.max(2, sides.size()),
                unit,
                games,
                luck(purpose));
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

    /** The same for a test that is repeated, so that the luck of learning is in its intervals. */
    <T> Map<T, Repeats> confirmAfresh(
            Discovery.Kind kind, List<T> suspects, Function<T, List<String>> cards, Function<T, Contrast> test) {
        Map<T, Repeats> answers = new LinkedHashMap<>();
        for (T suspect : suspects) {
            repeat(test.apply(suspect), REPEATS, (answers.size() + 1) * Exhibits.cost(kind, unit))
                    .ifPresentOrElse(repeats -> answers.put(suspect, repeats), () -> doubt(kind, cards.apply(suspect)));
        }
        return answers;
    }

    /** Empty unless all the repeats can be played, with so many games to spare. */
    Optional<Repeats> repeat(Contrast test, int times, long spare) {
        List<Contrast> all = IntStream.range(0, times).mapToObj(test::repeat).toList();
        return Optional.of(all)
                .filter(any -> ledger.affords(all, spare / times + 1) == times)
                .map(any -> List.copyOf(ledger.play(all, same -> same).values()))
                .filter(answers -> answers.size() == times)
                .map(Repeats::new);
    }

    void doubt(Discovery.Kind kind, List<String> cards) {
        unsettled.add(new Survey.Suspect(kind, cards));
    }

    /** Whether a size is over a bar, and surely over half of it. One that is not sure is noted as unsettled. */
    boolean clears(Estimate size, double bar, Discovery.Kind kind, List<String> cards) {
        boolean sure = size.low() >= bar / 2;
        if (size.value() >= bar && !sure) {
            doubt(kind, cards);
        }
        return size.value() >= bar && sure;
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

    /** Whether the starting deck, with these additions, has a loop. */
    boolean loops(Build deck) {
        return Subsets.holdsAny(deck, startLoops);
    }

    /** Whether a deck has all of a combo that the piece is in, which then explains its strength. */
    boolean isHalfACombo(String piece, Build deck) {
        return Subsets.holdsAny(
                deck,
                known(Discovery.Kind.COMBO).stream()
                        .filter(combo -> combo.contains(piece))
                        .toList());
    }

    /** In the order of the file. */
    List<String> ordered(Collection<String> names) {
        return pieces.keySet().stream().filter(names::contains).toList();
    }
}
