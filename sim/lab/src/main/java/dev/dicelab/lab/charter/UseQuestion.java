package dev.dicelab.lab.charter;

import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Stocked;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.command.CommandGame;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.stats.Bounds;
import dev.dicelab.lab.tally.UseTally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * {@code no-dead-cards} and {@code no-dead-verbs}: each comes into use in at least some share of the games.
 *
 * @param kind "card" or "verb"
 * @param judged those in play that the clause does not except
 */
record UseQuestion(Setup setup, String kind, List<String> judged, Band band) implements Question {
    private static final double DEFAULT_SHARE = 0.01;
    private static final String CARD = "card";

    static UseQuestion cards(Clause clause, Candidate candidate) {
        Setup setup = watched(clause, candidate);
        if (!(setup.cell().game() instanceof Stocked stocked && setup.cell().game() instanceof Carded deck)) {
            throw clause.check()
                    .error(candidate.label()
                            + (setup.cell().game() instanceof Carded
                                    ? " cannot tell which of its cards take effect: its game lacks the ability Stocked"
                                    : " has no cards"));
        }
        return read(clause, setup, CARD, stocked.cardsInPlay(), deck.cards());
    }

    static UseQuestion verbs(Clause clause, Candidate candidate) {
        Setup setup = watched(clause, candidate);
        Game game = setup.cell().game();
        return read(
                clause,
                setup,
                "verb",
                game instanceof Stocked stocked ? stocked.verbsInPlay() : game.verbs(),
                game.verbs());
    }

    private static Setup watched(Clause clause, Candidate candidate) {
        if (candidate.loaded().game() instanceof CommandGame) {
            throw clause.check()
                    .error(candidate.label() + " " + CommandGame.NO_MOVES
                            + "; have it report the use as a rate, and put a band on that");
        }
        return candidate.setup(clause);
    }

    private static UseQuestion read(Clause clause, Setup setup, String kind, List<String> names, List<String> known) {
        List<String> judged = new ArrayList<>(names);
        clause.body()
                .find("except")
                .ifPresent(list -> list.oneOrMore().forEach(name -> judged.remove(known.get(name.indexIn(known)))));
        if (judged.isEmpty()) {
            throw clause.body().error(setup.cell().prototype().label() + " has no " + kind + " left to check");
        }
        double min = clause.body()
                .find("min")
                .map(share -> share.share().doubleValue())
                .orElse(DEFAULT_SHARE);
        if (min == 0) {
            throw clause.body().get("min").expected("a share of the games above 0");
        }
        return new UseQuestion(setup, kind, judged, new Band(min, Double.POSITIVE_INFINITY, true, false));
    }

    @Override
    public boolean isStatistical() {
        return true;
    }

    @Override
    public Ruling.Evidence settle(Bench bench) {
        LongFunction<UseTally> census = bench.census(setup);
        List<Ruling.Reading> readings = bench.looks.until(
                0,
                count -> {
                    UseTally uses = census.apply(count);
                    return judged.stream()
                            .map(name -> band.judge(
                                    name,
                                    Bounds.rate(
                                            (double) gamesWith(name, uses),
                                            (double) count,
                                            bench.looks.risk() / judged.size()),
                                    count))
                            .toList();
                },
                seen -> worst(seen) != Ruling.Call.UNDECIDED);

        Ruling.Call call = worst(readings);
        List<Ruling.Reading> shown = readings.stream()
                .filter(reading -> reading.call() == call)
                .sorted(Comparator.comparing(reading -> reading.bounds().value()))
                .limit(call == Ruling.Call.PASS ? 1 : readings.size())
                .toList();
        String which = call == Ruling.Call.PASS
                ? "the least used " + kind + " is "
                : call == Ruling.Call.FAIL ? "these are dead: " : "these may be dead: ";
        return Ruling.Evidence.of(
                call,
                "Under " + setup.cell().players() + ", " + which
                        + Words.list(
                                shown.stream()
                                        .map(reading -> reading.name() + ", in " + band.words(reading.bounds()))
                                        .toList(),
                                "and")
                        + " of " + Numbers.grouped(readings.get(0).games()) + " games; wanted: " + band.words() + ".",
                readings,
                Facts.NONE.with(
                        "dead",
                        call == Ruling.Call.FAIL
                                ? shown.stream().map(Ruling.Reading::name).toList()
                                : List.<String>of()));
    }

    private static Ruling.Call worst(List<Ruling.Reading> readings) {
        return Stream.of(Ruling.Call.FAIL, Ruling.Call.UNDECIDED)
                .filter(call -> readings.stream().anyMatch(reading -> reading.call() == call))
                .findFirst()
                .orElse(Ruling.Call.PASS);
    }

    private long gamesWith(String name, UseTally uses) {
        return kind.equals(CARD) ? uses.gamesWithCard(name) : uses.gamesWithVerb(name);
    }
}
