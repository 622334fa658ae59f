package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** Lays out the result of tuning. */
final class TuneBlocks {
    private TuneBlocks() {}

    static List<Block> of(ExperimentResult experiment, Findings.OfTune tune) {
        String settings = tune.set().entrySet().stream()
                .map(entry -> entry.getKey() + "=" + YamlWriter.inline(entry.getValue()))
                .collect(Collectors.joining(", "));
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Answer(answer(tune, settings)));
        blocks.add(new Block.Note(
                "The search tried " + Numbers.grouped(tune.tried()) + " points on seed " + experiment.seed()
                        + (tune.invalid() > 0 ? ", of which " + Numbers.grouped(tune.invalid()) + " were invalid" : "")
                        + ". The figures here are from fresh games."));
        if (!tune.targets().isEmpty()) {
            blocks.add(new GridBuilder<>("", tune.targets())
                    .words("Target", Findings.TargetOutcome::text)
                    .words("Counts as reached", TuneBlocks::band)
                    .numbers(
                            "Measured",
                            target -> Digits.level(
                                    target.measured().metric(),
                                    target.measured().estimate()))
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
                        .filter(target -> target.measured().metric().name().equals(Metric.WIN_RATE))
                        .map(target -> new Block.Range(100 * target.low(), 100 * target.high()))
                        .findFirst()
                        .orElse(null)));
        blocks.add(ExperimentBlocks.allFigures(experiment));
        return blocks;
    }

    private static String answer(Findings.OfTune tune, String settings) {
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

    private static String band(Findings.TargetOutcome target) {
        boolean share = target.measured().metric().share();
        DoubleFunction<String> edge = value ->
                share ? Numbers.plain(Math.max(0, Math.min(1, value)) * 100, 6) + "%" : Numbers.plain(value, 6);
        if (Double.isInfinite(target.low())) {
            return "at most " + edge.apply(target.high());
        }
        return Double.isInfinite(target.high())
                ? "at least " + edge.apply(target.low())
                : edge.apply(target.low()) + " to " + edge.apply(target.high());
    }
}
