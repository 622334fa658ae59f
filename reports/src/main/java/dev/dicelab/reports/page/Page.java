package dev.dicelab.reports.page;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.results.WinBand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A report before it is given a form. */
public record Page(String title, List<Section> sections) {
    public record Section(String title, List<Block> blocks) {}

    public static Page of(Results results) {
        return new Page(
                results.title(),
                results.experiments().stream()
                        .map(experiment -> new Section(experiment.title(), blocks(experiment, results.band())))
                        .toList());
    }

    private static List<Block> blocks(ExperimentResult experiment, @Nullable WinBand band) {
        if (experiment.findings() instanceof Findings.OfCheck check) {
            return CheckBlocks.of(experiment, check);
        }
        return experiment.findings() instanceof Findings.OfSolve solved
                ? SolveBlocks.of(experiment, solved)
                : ExperimentBlocks.of(experiment, band);
    }
}
