package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.experiment.tune.TuneResult;
import dev.dicelab.lab.experiment.tune.TuneResult.Target;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.changes.FigureChangeBlocks;
import dev.dicelab.reports.layout.ComparisonBlocks;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Lays out the result of tuning. */
record TuneLayout(ExperimentResult experiment, TuneResult tune) implements ExperimentLayout {
    static final Kind<TuneResult> KIND = new Kind<>("tune", TuneResult.class, TuneLayout::new, List.of());

    @Override
    public List<Block> blocks(@Nullable WinBand band) {

        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Answer(answer(settings(tune))));
        blocks.add(new Block.Note(
                "The search tried " + Numbers.grouped(tune.tried()) + " points on seed " + experiment.seed()
                        + (tune.invalid() > 0 ? ", of which " + Numbers.grouped(tune.invalid()) + " were invalid" : "")
                        + ". The figures here are from fresh games."));
        if (!tune.targets().isEmpty()) {
            blocks.add(new GridBuilder<>("", tune.targets())
                    .words("Target", Target::text)
                    .words("Counts as reached", this::band)
                    .numbers(
                            "Measured",
                            target -> Digits.level(
                                    measured(target).metric(), measured(target).estimate()))
                    .words("Result", target -> target.reached() ? "reached" : "missed")
                    .build());
        }
        blocks.add(ExperimentBlocks.cells(experiment.cells(), Metric::headline).build());
        blocks.add(new Block.Answer(
                ComparisonBlocks.sentence(experiment.comparisons().get(0))));
        tune.files()
                .forEach(file -> blocks.add(new Block.Code(
                        "The " + file.purpose() + ", to save beside the file that it extends", file.content())));
        blocks.addAll(ExperimentBlocks.winRates(
                experiment.cells(),
                tune.targets().stream()
                        .filter(target -> measured(target).metric().name().equals(Metric.WIN_RATE))
                        .map(target -> new Block.Range(100 * target.min(), 100 * target.max()))
                        .findFirst()
                        .orElse(null)));
        return ExperimentBlocks.around(experiment, tune.confirmSeed(), blocks);
    }

    private String answer(String settings) {
        if (!tune.reached()) {
            return "Not reached. The search found nothing within these ranges that meets every target; the nearest is "
                    + settings + ".";
        }
        if (!tune.goal().isEmpty()) {
            return "The search found " + tune.goal() + (tune.targets().isEmpty() ? "" : " within the targets") + " at "
                    + settings + ".";
        }
        return tune.files().isEmpty() ? "Reached with no change: " + settings + "." : "Reached with " + settings + ".";
    }

    private String band(Target target) {
        boolean share = measured(target).metric().share();
        DoubleFunction<String> edge = value ->
                share ? Numbers.plain(Math.max(0, Math.min(1, value)) * 100, 6) + "%" : Numbers.plain(value, 6);
        if (Double.isInfinite(target.min())) {
            return "at most " + edge.apply(target.max());
        }
        return Double.isInfinite(target.max())
                ? "at least " + edge.apply(target.min())
                : edge.apply(target.min()) + " to " + edge.apply(target.max());
    }

    private Figure measured(Target target) {
        return experiment.cells().get(0).metric(target.metric());
    }

    /** Its cells are named for what it proposes, which is told anyway. */
    @Override
    public Changes since(ExperimentResult earlier) {
        String before = proposal((TuneResult) earlier.kindResult());
        return new Changes(
                before.equals(proposal(tune))
                        ? List.of()
                        : List.of(new Block.Answer("Proposed: " + before + " -> " + proposal(tune)
                                + ". The search goes by samples, so a small shift may be luck.")),
                new FigureChangeBlocks().withCells(earlier, experiment, false));
    }

    private static String proposal(TuneResult tune) {
        return settings(tune) + (tune.reached() ? "" : " (not reached)");
    }

    private static String settings(TuneResult tune) {
        return ExperimentBlocks.settings(tune.set());
    }
}
