package dev.dicelab.lab.charter;

import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Stocked;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.game.BatchGame;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.results.Ruling.Call;
import dev.dicelab.lab.stats.Bounds;
import dev.dicelab.lab.tally.UseTally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * {@code no-dead-cards} and {@code no-dead-verbs}: each comes into use in at least some share of the games.
 *
 * @param kind "card" or "verb"
 * @param judged those in play that the clause does not except
 * @param absent the cards that no game can bring up, and that it does not except either
 */
record UseQuestion(
        CheckedCell setup, String kind, List<Item> judged, List<String> absent, List<String> excepted, Band band)
        implements Question {
    private static final Key<Double> MIN = Key.of(
                    "min",
                    Shape.share().then(BigDecimal::doubleValue),
                    "The least share of the games in which each must be used.")
            .orElse(0.01, "1%");
    private static final Key<Setting> EXCEPT =
            Key.of("except", Shape.oneOrMore(Shape.text()).unread(), "Cards, rewards or verbs that are not judged.");

    static final Keys KEYS = Keys.of(MIN, EXCEPT);

    private static final String CARD = "card";

    /**
     * A verb, a card or a reward.
     *
     * @param aliases what {@code except} may call it
     */
    record Item(String name, List<String> aliases, ToLongFunction<UseTally> games) {}

    static UseQuestion cards(Clause clause, Candidate candidate) {
        CheckedCell setup = watched(clause, candidate);
        if (!(setup.cell().game().byMoves() instanceof Stocked stocked
                && setup.cell().game().byMoves() instanceof Carded deck)) {
            throw clause.check()
                    .error(candidate.label()
                            + (setup.cell().game().byMoves() instanceof Carded
                                    ? " cannot tell which of its cards take effect: its game lacks the ability Stocked"
                                    : " has no cards"));
        }
        List<Stocked.Reward> rewards = stocked.rewards();
        List<Item> items = new ArrayList<>();
        for (String card : stocked.cardsInPlay()) {
            Stream<String> sources = rewards.stream()
                    .filter(reward -> reward.onlySource() && reward.card().equals(card))
                    .map(Stocked.Reward::name);
            items.add(
                    new Item(card, Stream.concat(Stream.of(card), sources).toList(), uses -> uses.gamesWithCard(card)));
        }
        rewards.stream()
                .filter(reward -> !reward.onlySource())
                .forEach(reward -> items.add(new Item(
                        "reward " + reward.name(),
                        List.of(reward.name(), reward.card()),
                        uses -> uses.gamesWithReward(reward))));
        Set<String> absent = new LinkedHashSet<>(deck.cards());
        stocked.cardsInPlay().forEach(absent::remove);
        stocked.notJudged().forEach(absent::remove);
        rewards.forEach(reward -> absent.remove(reward.card()));
        List<String> known = Stream.of(
                        deck.cards().stream(),
                        stocked.cardsInPlay().stream(),
                        rewards.stream().map(Stocked.Reward::name))
                .flatMap(names -> names)
                .distinct()
                .toList();
        return read(clause, setup, CARD, items, absent, known);
    }

    static UseQuestion verbs(Clause clause, Candidate candidate) {
        CheckedCell setup = watched(clause, candidate);
        Game game = setup.cell().moves();
        List<Item> items = (game instanceof Stocked stocked ? stocked.verbsInPlay() : game.verbs())
                .stream()
                        .map(verb -> new Item(verb, List.of(verb), uses -> uses.gamesWithVerb(verb)))
                        .toList();
        return read(clause, setup, "verb", items, Set.of(), game.verbs());
    }

    private static CheckedCell watched(Clause clause, Candidate candidate) {
        if (candidate.loaded().game().byMoves() == null) {
            throw clause.check()
                    .error(candidate.label() + " " + BatchGame.NO_MOVES
                            + "; have it report the use as a rate, and put a band on that");
        }
        return candidate.setup(clause);
    }

    private static UseQuestion read(
            Clause clause, CheckedCell setup, String kind, List<Item> items, Set<String> absent, List<String> known) {
        List<String> except = EXCEPT.find(clause.body()).map(Setting::oneOrMore).orElse(List.of()).stream()
                .map(name -> known.get(name.indexIn(known)))
                .toList();
        Predicate<Item> isExcepted = item -> item.aliases().stream().anyMatch(except::contains);
        List<Item> judged = items.stream().filter(isExcepted.negate()).toList();
        if (judged.isEmpty()) {
            throw clause.body().error(setup.cell().prototype().label() + " has no " + kind + " left to check");
        }
        double min = MIN.in(clause.body());
        if (min == 0) {
            throw MIN.get(clause.body())
                    .expected("a share of the games above 0, such as 1%: with 0 the clause can never fail");
        }
        return new UseQuestion(
                setup,
                kind,
                judged,
                absent.stream().filter(card -> !except.contains(card)).toList(),
                Stream.concat(
                                items.stream().filter(isExcepted).map(Item::name),
                                absent.stream().filter(except::contains))
                        .toList(),
                new Band(min, Double.POSITIVE_INFINITY, true, false));
    }

    /** A report on several prototypes leaves out the evidence of a pass, and these would go unseen. */
    @Override
    public List<String> warnings() {
        return absent.isEmpty()
                ? List.of()
                : List.of("it does not judge cards that no game can bring up: " + Words.list(absent, "and")
                        + ". If that is meant, list them under 'except'.");
    }

    @Override
    public boolean isStatistical() {
        return true;
    }

    @Override
    public Evidence settle(CheckRunner checkRunner) {
        LongFunction<UseTally> usesUpTo = checkRunner.uses(setup);
        List<Ruling.Reading> readings = checkRunner.looks.until(
                0,
                count -> {
                    UseTally uses = usesUpTo.apply(count);
                    return judged.stream()
                            .map(item -> band.judge(
                                    item.name(),
                                    Bounds.rate(
                                            (double) item.games().applyAsLong(uses),
                                            (double) count,
                                            checkRunner.looks.risk() / judged.size()),
                                    count))
                            .toList();
                },
                seen -> worst(seen) != Call.UNDECIDED);

        Call call = worst(readings);
        List<Ruling.Reading> shown = readings.stream()
                .filter(reading -> reading.call() == call)
                .sorted(Comparator.comparing(reading -> reading.bounds().value()))
                .limit(call == Call.PASS ? 1 : readings.size())
                .toList();
        List<String> dead =
                call == Call.FAIL ? shown.stream().map(Ruling.Reading::name).toList() : List.of();
        String which = call == Call.PASS
                ? "the least used " + kind + " is "
                : call == Call.FAIL ? "these are dead: " : "these may be dead: ";
        return Evidence.of(
                        call,
                        "Under " + setup.cell().players() + ", " + which
                                + Words.list(
                                        shown.stream()
                                                .map(reading -> reading.name() + ", in " + band.words(reading.bounds()))
                                                .toList(),
                                        "and")
                                + " of " + Numbers.grouped(readings.get(0).games()) + " games; wanted: " + band.words()
                                + "."
                                + unjudged("as they have no copies and nothing brings them into play", absent)
                                + unjudged("as the clause excepts them", excepted),
                        readings,
                        Facts.NONE
                                .with("dead", dead)
                                .with(
                                        "notJudged",
                                        Stream.concat(absent.stream(), excepted.stream())
                                                .toList())
                                .with("excepted", excepted))
                .demanding(
                        "Each " + kind + " is used in " + band.words() + " of the games.",
                        shown.stream()
                                .flatMap(reading -> key(reading.name()).stream())
                                .distinct()
                                .toList());
    }

    /** Where the prototype sets a verb's rule, a card or a reward. */
    private Optional<String> key(String item) {
        return !kind.equals(CARD)
                ? setup.cell().game().rule(item).map(Rule::path).or(() -> Optional.of("rules"))
                : setup.cell().moves().features().stream()
                        .map(Feature::path)
                        .filter(path -> path.endsWith("." + item.replaceFirst("^reward ", "rewards.")))
                        .findFirst();
    }

    private static String unjudged(String why, List<String> names) {
        return names.isEmpty() ? "" : " Not judged, " + why + ": " + String.join(", ", names) + ".";
    }

    private static Call worst(List<Ruling.Reading> readings) {
        return Stream.of(Call.FAIL, Call.UNDECIDED)
                .filter(call -> readings.stream().anyMatch(reading -> reading.call() == call))
                .findFirst()
                .orElse(Call.PASS);
    }
}
