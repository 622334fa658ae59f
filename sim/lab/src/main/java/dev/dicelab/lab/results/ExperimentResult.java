package dev.dicelab.lab.results;

import java.util.List;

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
        Findings findings) {}
