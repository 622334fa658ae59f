package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Paired differences, in sentences, a table and a chart. */
public final class ComparisonBlocks {
    private record Line(Comparison comparison, Metric metric, Verdict verdict) {}

    private ComparisonBlocks() {}

    /** The win rate's verdict, then the other headline figures that clearly differ. */
    public static String sentence(Comparison comparison) {
        String pair =
                comparison.cell().label() + ", against " + comparison.against().label() + ": ";
        if (comparison.identical()) {
            return pair + "the same result in every game.";
        }
        List<Line> lines = lines(comparison);
        Line win = lines.get(0);

        String text = pair + moved(win.metric(), win.verdict().estimate()) + ", " + verdict(win.verdict()) + ".";
        String others = lines.stream()
                .skip(1)
                .filter(line ->
                        (line.metric().headline() || line.metric().name().equals(comparison.decidingMetric()))
                                && line.verdict().call() != Verdict.Call.UNCLEAR)
                .map(line -> moved(line.metric(), line.verdict().estimate()))
                .collect(Collectors.joining("; "));
        return others.isEmpty() ? text : text + " Clearly moved: " + others + ".";
    }

    /** "win rate +3.1 points (+2.0 to +4.2)". */
    public static String moved(Metric metric, Estimate difference) {
        return lower(metric) + " "
                + Digits.difference(metric, difference).replaceFirst(" ", metric.share() ? " points " : " ");
    }

    /** What many comparisons come to. A few speak for themselves. */
    public static Optional<Block> count(List<Comparison> comparisons) {
        if (comparisons.size() < 4) {
            return Optional.empty();
        }
        Map<Verdict.Call, Long> calls = comparisons.stream()
                .collect(
                        Collectors.groupingBy(comparison -> comparison.winRate().call(), Collectors.counting()));
        return Optional.of(new Block.Answer("Of " + comparisons.size()
                + " comparisons, the win rate is clearly higher in " + calls.getOrDefault(Verdict.Call.HIGHER, 0L)
                + " and clearly lower in " + calls.getOrDefault(Verdict.Call.LOWER, 0L) + "; "
                + calls.getOrDefault(Verdict.Call.UNCLEAR, 0L) + " cannot be told apart."));
    }

    private static String verdict(Verdict verdict) {
        if (verdict.gamesDiffering() == 0) {
            return "the same in every game";
        }
        OptionalLong games = verdict.gamesToSettle();
        return (verdict.call() == Verdict.Call.UNCLEAR ? "no clear difference" : Setting.word(verdict.call()))
                + (games.isPresent()
                        ? " (one this size needs about " + Numbers.grouped(games.getAsLong()) + " games)"
                        : "");
    }

    static Block table(List<Comparison> comparisons) {
        boolean oneBase = comparisons.stream()
                        .map(comparison -> comparison.against().id())
                        .distinct()
                        .count()
                == 1;
        String caption = "Differences"
                + (oneBase ? " from " + comparisons.get(0).against().label() : "") + ", on the same games";
        return new GridBuilder<>(
                        caption,
                        comparisons.stream()
                                .flatMap(comparison -> lines(comparison).stream())
                                .toList())
                .words(
                        "Variant",
                        line -> line.comparison().cell().label()
                                + (oneBase
                                        ? ""
                                        : " less " + line.comparison().against().label()))
                .words("Figure", line -> line.metric().label() + (line.metric().share() ? ", points" : ""))
                .numbers(
                        "Difference",
                        line -> Digits.difference(line.metric(), line.verdict().estimate()))
                .words("Verdict", line -> verdict(line.verdict()))
                .build();
    }

    public static List<Block> forest(List<Comparison> comparisons) {
        if (comparisons.isEmpty() || comparisons.size() > Block.MAX_CHART_ROWS) {
            return List.of();
        }
        List<String> bases = comparisons.stream()
                .map(comparison -> comparison.against().label())
                .distinct()
                .toList();
        return List.of(new Block.Forest(
                "Change in win rate against " + Words.list(bases, "or")
                        + ", on the same games. Unlike the verdicts, these 95% intervals do not allow for the number of comparisons",
                "Difference, percentage points",
                comparisons.stream()
                        .map(comparison -> comparison.cell().label())
                        .toList(),
                comparisons.stream()
                        .map(comparison -> Digits.scaled(
                                comparison.cell().legend().get(0),
                                comparison.winRate().estimate()))
                        .toList(),
                true,
                null));
    }

    private static List<Line> lines(Comparison comparison) {
        List<Metric> metrics = comparison.cell().legend();
        return IntStream.range(0, metrics.size())
                .mapToObj(i -> new Line(
                        comparison, metrics.get(i), comparison.verdicts().get(i)))
                .toList();
    }

    /** The label within a sentence. A first word such as "HP" or "closeWin" keeps its capitals. */
    public static String lower(Metric metric) {
        String label = metric.label();
        return label.matches("\\p{Lu}\\p{Ll}*(\\s.*)?")
                ? label.substring(0, 1).toLowerCase(Locale.ROOT) + label.substring(1)
                : label;
    }
}
