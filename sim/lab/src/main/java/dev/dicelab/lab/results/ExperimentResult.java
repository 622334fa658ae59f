package dev.dicelab.lab.results;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one experiment found.
 *
 * @param kind the command
 */
public record ExperimentResult(
        String kind,
        String title,
        String seed,
        List<CellResult> cells,
        List<Comparison> comparisons,
        List<String> warnings,
        Findings findings,
        @Nullable Opinion opinion,
        List<Habit> habits) {
    /** One that only scripts or a solver had a part in. */
    public ExperimentResult(
            String kind,
            String title,
            String seed,
            List<CellResult> cells,
            List<Comparison> comparisons,
            List<String> warnings,
            Findings findings) {
        this(kind, title, seed, cells, comparisons, warnings, findings, null, List.of());
    }

    /** Without the cells and comparisons of a second opinion. */
    public ExperimentResult firstOpinion() {
        return opinion == null
                ? this
                : new ExperimentResult(
                        kind,
                        title,
                        seed,
                        cells.subList(0, opinion.scriptCells()),
                        comparisons.subList(
                                0, comparisons.size() - opinion.findings().size()),
                        warnings,
                        findings);
    }

    /** The comparisons that no finding is about. */
    public List<Comparison> unchecked() {
        Set<String> checked = Stream.ofNullable(opinion)
                .flatMap(second -> second.findings().stream())
                .map(finding -> finding.script().comparison().cell().id())
                .collect(Collectors.toSet());
        return firstOpinion().comparisons().stream()
                .filter(comparison -> !checked.contains(comparison.cell().id()))
                .toList();
    }

    public ExperimentResult with(Findings other) {
        return new ExperimentResult(kind, title, seed, cells, comparisons, warnings, other, opinion, habits);
    }

    public ExperimentResult with(List<CellResult> otherCells, List<Habit> otherHabits) {
        return new ExperimentResult(
                kind, title, seed, otherCells, comparisons, warnings, findings, opinion, otherHabits);
    }
}
