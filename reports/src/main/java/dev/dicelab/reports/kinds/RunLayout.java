package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.experiment.ablate.AblationResult;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.layout.BandBlocks;
import dev.dicelab.reports.layout.ComparisonBlocks;
import dev.dicelab.reports.layout.DetailBlocks;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lays out variants that are compared with the first: a run, or an ablation. */
record RunLayout(ExperimentResult experiment) implements ExperimentLayout {
    static final Kind<KindResult.None> RUN =
            new Kind<>("run", KindResult.None.class, (experiment, none) -> new RunLayout(experiment), List.of());
    static final Kind<AblationResult> ABLATE =
            new Kind<>("ablate", AblationResult.class, (experiment, rules) -> new RunLayout(experiment), List.of());

    @Override
    public List<Block> blocks(@Nullable WinBand band) {

        List<Block> blocks = new ArrayList<>(
                BandBlocks.answer(band, experiment.firstOpinion().cells()));
        ExperimentBlocks.byGame(experiment.cells()).stream()
                .filter(cells -> cells.size() == 1)
                .forEach(cells -> blocks.add(alone(cells.get(0))));
        List<Comparison> unchecked = experiment.unchecked();
        if (!experiment.hasSecondOpinion()) {
            ComparisonBlocks.count(unchecked).ifPresent(blocks::add);
        }
        unchecked.forEach(comparison -> blocks.add(new Block.Answer(ComparisonBlocks.sentence(comparison))));
        for (List<CellResult> cells : ExperimentBlocks.byGame(experiment.cells())) {
            // Beside the table of findings, the expert's other figures can wait for those who ask.
            blocks.add(ExperimentBlocks.cells(
                            cells.stream()
                                    .filter(cell -> !experiment.hasSecondOpinion() || !cell.isLearnt())
                                    .toList(),
                            Metric::headline)
                    .build(ExperimentBlocks.scriptsCaption(experiment)));
            blocks.addAll(ExperimentBlocks.winRates(cells, BandBlocks.range(band, cells)));
        }
        blocks.addAll(ComparisonBlocks.forest(experiment.comparisons()));
        experiment
                .cells()
                .forEach(cell -> blocks.addAll(
                        DetailBlocks.headlines(cell, experiment.cells().size() > 1)));
        return ExperimentBlocks.around(experiment, experiment.seed(), blocks);
    }

    /** The answer for a cell that is compared with no other. */
    private static Block alone(CellResult cell) {
        return new Block.Answer(cell.metrics().stream()
                .filter(figure -> figure.metric().headline())
                .map(figure -> ComparisonBlocks.lower(figure.metric())
                        + (cell.isLearnt() && figure.metric().name().equals(Metric.WIN_RATE) ? " at least " : " ")
                        + Digits.level(figure.metric(), figure.estimate()))
                .collect(Collectors.joining("; ", cell.label() + ": ", ".")));
    }
}
