package dev.dicelab.reports.answers;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;

/** Says in one line who played how many games, and what the brackets mean. */
public final class PlayText {
    public static final String BRACKETS = "Brackets hold 95% intervals: how far luck could move a figure.";

    private PlayText() {}

    /** With the seed of the games whose figures are shown, and what all its variants have in common. */
    public static String of(ExperimentResult experiment, String seed) {
        List<CellResult> cells = experiment.firstOpinion().cells();
        Map<String, Node> shared = new LinkedHashMap<>(cells.get(0).set());
        cells.forEach(cell -> shared.entrySet()
                .removeIf(entry -> !cell.set().containsKey(entry.getKey())
                        || !Trees.same(
                                entry.getValue(), requireNonNull(cell.set().get(entry.getKey())))));
        boolean one =
                cells.stream().map(cell -> cell.labels().prototype()).distinct().count() == 1;
        String what = (one ? cells.get(0).labels().prototype() : "")
                + (shared.isEmpty() ? "" : (one ? " with " : "With ") + Phrases.settings(shared));
        return (what.isEmpty() ? "" : what + ": ") + games(List.of(experiment)) + ", seed " + seed + ". " + BRACKETS;
    }

    /** For the answers of several experiments, whose own lines have the rest. Empty if they played nothing. */
    public static Optional<String> of(List<ExperimentResult> experiments) {
        List<ExperimentResult> played = experiments.stream()
                .filter(experiment -> experiment.cells().stream().anyMatch(cell -> cell.games() > 0))
                .toList();
        return played.isEmpty() ? Optional.empty() : Optional.of(games(played) + ". " + BRACKETS);
    }

    private static String games(List<ExperimentResult> experiments) {
        List<CellResult> first = new ArrayList<>();
        List<CellResult> second = new ArrayList<>();
        List<String> scripts = new ArrayList<>();
        for (ExperimentResult experiment : experiments) {
            List<CellResult> own = experiment.firstOpinion().cells();
            first.addAll(own);
            second.addAll(
                    experiment.cells().subList(own.size(), experiment.cells().size()));
            experiment.findings().stream()
                    .limit(1)
                    .forEach(finding -> scripts.add(
                            experiment.comparisonOf(finding.cell()).cell().player()));
        }
        String games =
                count(first) + (count(first).equals("1") ? " game" : " games") + (first.size() > 1 ? " a variant" : "");
        return second.isEmpty()
                ? games
                : games + " by the script (" + scripts.get(0) + "), which follows fixed rules, and " + count(second)
                        + " by the expert, which learns each variant";
    }

    private static String count(List<CellResult> cells) {
        LongSummaryStatistics games =
                cells.stream().mapToLong(CellResult::games).summaryStatistics();
        return Numbers.grouped(games.getMin())
                + (games.getMin() == games.getMax() ? "" : " to " + Numbers.grouped(games.getMax()));
    }
}
