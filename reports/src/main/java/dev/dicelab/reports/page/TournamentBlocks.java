package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Lays out a tournament, strongest policy first. */
final class TournamentBlocks {
    private TournamentBlocks() {}

    static List<Block> of(ExperimentResult experiment, Findings.OfTournament tournament) {
        Metric winRate = experiment.cells().get(0).metrics().get(0).metric();
        Map<List<String>, Findings.Pairing> pairings = new HashMap<>();
        tournament.pairings().forEach(pairing -> pairings.put(List.of(pairing.policy(), pairing.against()), pairing));
        Map<String, Double> totals = tournament.pairings().stream()
                .collect(Collectors.groupingBy(
                        Findings.Pairing::policy,
                        Collectors.summingDouble(pairing -> pairing.winRate().value())));
        // When all pairs have played as often, ratings rank as total scores do, and scores exist where ratings do not.
        List<Findings.Standing> ranked = tournament.standings().stream()
                .sorted(Comparator.comparing(standing -> -totals.getOrDefault(standing.policy(), 0.0)))
                .toList();
        GridBuilder<Findings.Standing> matrix = new GridBuilder<>(
                        "Games won by the row against the column, from both seats", ranked)
                .words("Policy", Findings.Standing::policy);
        for (Findings.Standing column : ranked) {
            matrix.numbers(column.policy(), row -> {
                Findings.Pairing pairing = pairings.get(List.of(row.policy(), column.policy()));
                return pairing == null ? "" : Digits.level(winRate, pairing.winRate());
            });
        }
        List<Block> blocks = new ArrayList<>();
        List<String> names = ranked.stream().map(Findings.Standing::policy).toList();
        long beaten = tournament.pairings().stream()
                .filter(pairing -> pairing.policy().equals(names.get(0)) && pairing.call() == Verdict.Call.HIGHER)
                .count();
        blocks.add(new Block.Answer("No policy won more games than " + names.get(0) + ", which clearly beats " + beaten
                + " of the other " + (names.size() - 1) + "."));
        blocks.add(new GridBuilder<>(
                        "Ratings on the Elo scale, where 0 is the mean and a lead of 70 wins about 60%", ranked)
                .words("Policy", Findings.Standing::policy)
                .estimates(Metric.mean("rating", "Rating", 0), Findings.Standing::rating)
                .words(
                        "Clearly beats",
                        standing -> tournament.pairings().stream()
                                .filter(pairing -> pairing.policy().equals(standing.policy())
                                        && pairing.call() == Verdict.Call.HIGHER)
                                .map(Findings.Pairing::against)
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
                                    100 * pairing.winRate().value(),
                                    WinBand.Place.OUTSIDE))
                            .toList()));
        }
        blocks.add(matrix.build());
        if (ranked.stream()
                .allMatch(standing -> Double.isFinite(standing.rating().low()))) {
            blocks.add(new Block.Forest(
                    "Ratings, with 95% intervals",
                    "Rating",
                    ranked.stream().map(Findings.Standing::policy).toList(),
                    ranked.stream().map(Findings.Standing::rating).toList(),
                    true));
        }
        blocks.add(ExperimentBlocks.allFigures(experiment));
        return blocks;
    }
}
