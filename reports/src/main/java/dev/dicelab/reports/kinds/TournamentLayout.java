package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.experiment.tournament.TournamentResult;
import dev.dicelab.lab.experiment.tournament.TournamentResult.Pairing;
import dev.dicelab.lab.experiment.tournament.TournamentResult.Standing;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Verdict;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.ItemTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lays out a tournament, strongest policy first. */
record TournamentLayout(ExperimentResult experiment, TournamentResult tournament) implements ExperimentLayout {
    private static final String RATINGS = "ratings.csv";
    private static final String MATRIX = "matrix.csv";
    static final Kind<TournamentResult> KIND =
            new Kind<>("tournament", TournamentResult.class, TournamentLayout::new, List.of(RATINGS, MATRIX));

    @Override
    public List<Block> blocks(@Nullable WinBand band) {

        Metric winRate = experiment.cells().get(0).legend().get(0);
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
        GridBuilder<Standing> matrix = new GridBuilder<>(
                        "Games won by the row against the column, from both seats", ranked)
                .words("Policy", Standing::policy);
        for (Standing column : ranked) {
            matrix.numbers(
                    column.policy(),
                    row -> meeting.apply(row.policy(), column.policy())
                            .map(pairing ->
                                    Digits.level(winRate, pairing.score().winRate()))
                            .orElse(""));
        }
        List<Block> blocks = new ArrayList<>();
        int beaten = clearWins.getOrDefault(names.get(0), List.of()).size();
        blocks.add(new Block.Answer("No policy won more games than " + names.get(0) + ", which clearly beats " + beaten
                + " of the other " + (names.size() - 1) + "."));
        blocks.add(new GridBuilder<>(
                        "Ratings on the Elo scale, where 0 is the mean and a lead of 70 wins about 60%", ranked)
                .words("Policy", Standing::policy)
                .estimates(Metric.mean("rating", "Rating", 0), Standing::rating)
                .words(
                        "Clearly beats",
                        standing -> clearWins.getOrDefault(standing.policy(), List.of()).stream()
                                .map(Pairing::against)
                                .collect(Collectors.joining(", ")))
                .build());
        if (names.size() <= Block.Heat.MAX_COLUMNS) {
            blocks.add(new Block.Heat(
                    "Games won by the row against the column, %. The table has the intervals",
                    "Against",
                    "Policy",
                    names,
                    names,
                    tournament.pairings().stream()
                            .map(pairing -> new Block.Tile(
                                    names.indexOf(pairing.against()),
                                    names.indexOf(pairing.policy()),
                                    100 * pairing.score().winRate().value(),
                                    WinBand.Place.OUTSIDE))
                            .toList()));
        }
        blocks.add(matrix.build());
        if (ranked.stream()
                .allMatch(standing -> Double.isFinite(standing.rating().low()))) {
            blocks.add(new Block.Forest(
                    "Ratings, with 95% intervals",
                    "Rating", names, ranked.stream().map(Standing::rating).toList(), true, null));
        }
        return ExperimentBlocks.around(experiment, experiment.seed(), blocks);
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
