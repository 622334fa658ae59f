package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.experiment.tournament.TournamentResult;
import dev.dicelab.lab.experiment.tournament.TournamentResult.Pairing;
import dev.dicelab.lab.experiment.tournament.TournamentResult.Standing;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import dev.dicelab.reports.answers.Phrases;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.layout.Account;
import dev.dicelab.reports.layout.Calls;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.ItemTable;
import dev.dicelab.reports.page.Percent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a tournament, strongest policy first. */
record TournamentLayout(ExperimentResult experiment, TournamentResult tournament) implements ExperimentLayout {
    private static final String RATINGS = "ratings.csv";
    private static final String MATRIX = "matrix.csv";
    private static final Metric RATING = Metric.mean("rating", "Rating", 0);
    private static final int MOST_NAMED = 3;
    static final Kind<TournamentResult> KIND =
            new Kind<>("tournament", TournamentResult.class, TournamentLayout::new, List.of(RATINGS, MATRIX));

    @Override
    public Account account(@Nullable WinBand band) {
        ItemTable<Pairing> pairings = new ItemTable<>(tournament.pairings());
        // When all pairs have played as often, ratings rank as total scores do, and scores exist where ratings do not.
        List<String> names = pairings.rankedByTotal(
                Pairing::policy, pairing -> pairing.score().winRate().value());
        List<Standing> ranked = tournament.standings().stream()
                .sorted(Comparator.comparing(standing -> names.indexOf(standing.policy())))
                .toList();
        BiFunction<String, String, Optional<Pairing>> meeting = pairings.pivot(Pairing::policy, Pairing::against);
        Map<String, List<Pairing>> clearWins = pairings.where(
                        pairing -> pairing.score().call() == Verdict.Call.HIGHER)
                .groups(Pairing::policy);
        boolean rated = ranked.stream()
                .allMatch(standing -> Double.isFinite(standing.rating().low()));

        GridBuilder<Standing> standings = new GridBuilder<>(
                        rated ? "Ratings on the Elo scale, where 0 is the mean and a lead of 70 wins about 60%" : "",
                        ranked)
                .words("Player", Standing::policy);
        if (ranked.stream()
                .allMatch(standing -> Double.isFinite(standing.rating().value()))) {
            standings.estimates(RATING, Standing::rating);
        }
        standings
                .words(
                        "Clearly beats",
                        standing -> clearWins.getOrDefault(standing.policy(), List.of()).stream()
                                .map(Pairing::against)
                                .collect(Collectors.joining(", ")))
                .ranked(standing ->
                        clearWins.getOrDefault(standing.policy(), List.of()).size());
        List<Block> charts = new ArrayList<>();
        if (names.size() <= Chart.Heat.MAX_COLUMNS) {
            charts.add(heat(names));
        }
        if (rated) {
            charts.add(ratings(ranked));
        }
        List<Block> blocks = new ArrayList<>(List.of(standings.build(), matrix(names, meeting)));
        charts.stream().skip(1).forEach(blocks::add);
        List<Pairing> ofLeader = names.stream()
                .flatMap(other -> meeting.apply(names.get(0), other).stream())
                .toList();
        return ExperimentBlocks.around(
                experiment,
                experiment.seed(),
                List.of(answer(ofLeader)),
                charts.stream().limit(1).toList(),
                blocks);
    }

    /** The pairings are those of the player who won the most games, from its strongest opponent down. */
    private String answer(List<Pairing> pairings) {
        String leader = pairings.get(0).policy();
        Function<Verdict.Call, List<String>> met = call -> pairings.stream()
                .filter(pairing -> pairing.score().call() == call)
                .map(Pairing::against)
                .toList();
        List<String> level = met.apply(Verdict.Call.UNCLEAR);
        List<String> ahead = met.apply(Verdict.Call.LOWER);
        Rough rough = Rough.of(winRate(), experiment.cells().get(0));
        List<Pairing> named =
                pairings.size() <= MOST_NAMED ? pairings : List.of(pairings.get(0), pairings.get(pairings.size() - 1));
        String figures = Words.list(
                named.stream()
                        .map(pairing -> rough.full(pairing.score().winRate()) + " against " + pairing.against())
                        .toList(),
                "and");
        if (level.isEmpty() && ahead.isEmpty()) {
            return "The strongest player is " + leader + ", which clearly beats every other: it wins " + figures + ".";
        }
        return "Over all its pairings, no player won more games than " + leader + ". It wins " + figures + ", but "
                + Stream.of(
                                ahead.isEmpty() ? "" : "loses to " + Phrases.some(ahead, "and"),
                                level.isEmpty() ? "" : "is not clearly stronger than " + Phrases.some(level, "or"))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(", and "))
                + ".";
    }

    private Block matrix(List<String> names, BiFunction<String, String, Optional<Pairing>> meeting) {
        GridBuilder<String> matrix = new GridBuilder<>(
                        "Games won by the row against the column, from both seats", names)
                .words("Player", name -> name);
        for (String column : names) {
            matrix.numbers(
                    column,
                    row -> meeting.apply(row, column)
                            .map(pairing ->
                                    Digits.level(winRate(), pairing.score().winRate())
                                            + (looksClear(pairing) ? "*" : ""))
                            .orElse(""));
        }
        return matrix.footnote(
                        tournament.pairings().stream().anyMatch(TournamentLayout::looksClear)
                                ? Calls.why("50%", false)
                                : "")
                .build();
    }

    private static boolean looksClear(Pairing pairing) {
        Estimate wins = pairing.score().winRate();
        return pairing.score().call() == Verdict.Call.UNCLEAR && (wins.low() > 0.5 || wins.high() < 0.5);
    }

    private Block heat(List<String> names) {
        return new Chart.Heat(
                "Games won by the row against the column, %",
                "Against",
                "Player",
                names,
                names,
                tournament.pairings().stream()
                        .map(pairing -> new Chart.Tile(
                                names.indexOf(pairing.policy()),
                                Chart.Point.of(
                                                names.indexOf(pairing.against()),
                                                pairing.policy() + " against " + pairing.against(),
                                                Digits.forLevels(
                                                        winRate(),
                                                        List.of(pairing.score().winRate())),
                                                pairing.score().winRate())
                                        .labelled(Percent.whole(
                                                pairing.score().winRate().value())),
                                WinBand.Place.OUTSIDE))
                        .toList());
    }

    private static Block ratings(List<Standing> ranked) {
        Digits digits =
                Digits.forLevels(RATING, ranked.stream().map(Standing::rating).toList());
        return Chart.Rows.of(
                "Ratings",
                new Chart.Axes("Player", "Rating"),
                Chart.Mark.DIFFERENCE,
                ranked.stream().map(Standing::policy).toList(),
                i -> Chart.Point.of(
                        i, ranked.get(i).policy(), digits, ranked.get(i).rating()),
                null);
    }

    private Metric winRate() {
        return experiment.cells().get(0).legend().get(0);
    }

    @Override
    public void addRows(Function<String, Csv> row) {
        tournament
                .standings()
                .forEach(standing ->
                        row.apply(RATINGS).text("policy", standing.policy()).estimate("rating", standing.rating()));
        tournament
                .pairings()
                .forEach(pairing -> row.apply(MATRIX)
                        .text("policy", pairing.policy())
                        .text("against", pairing.against())
                        .estimate(Metric.WIN_RATE, pairing.score().winRate())
                        .word("verdict", pairing.score().call()));
    }
}
