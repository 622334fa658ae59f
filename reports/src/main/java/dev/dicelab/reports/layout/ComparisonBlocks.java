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
        Estimate estimate = win.verdict().estimate();
        StringBuilder text = new StringBuilder(pair).append(lower(win.metric())).append(' ');
        text.append(Digits.difference(win.metric(), estimate).replaceFirst(" ", " points "))
                .append(", ")
                .append(verdict(win.verdict()))
                .append('.');
        String others = lines.stream()
                .skip(1)
                .filter(line ->
                        (line.metric().headline() || line.metric().name().equals(comparison.decidingMetric()))
                                && line.verdict().call() != Verdict.Call.UNCLEAR)
                .map(line -> lower(line.metric()) + " "
                        + Digits.difference(line.metric(), line.verdict().estimate())
                                .replaceFirst(" ", line.metric().share() ? " points " : " "))
                .collect(Collectors.joining("; "));
        return others.isEmpty() ? text.toString() : text + " Clearly moved: " + others + ".";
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

    static String verdict(Verdict verdict) {
        if (verdict.gamesDiffering() == 0) {
            return "the same in every game";
        }
        OptionalLong games = verdict.gamesToSettle();
        return call(verdict.call())
                + (games.isPresent()
                        ? " (one this size needs about " + Numbers.grouped(games.getAsLong()) + " games)"
                        : "");
    }

    static String call(Verdict.Call call) {
        return call == Verdict.Call.UNCLEAR ? "no clear difference" : Setting.word(call);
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
                                lines(comparison).get(0).metric(),
                                comparison.winRate().estimate()))
                        .toList(),
                true));
    }

    private static List<Line> lines(Comparison comparison) {
        return IntStream.range(0, comparison.verdicts().size())
                .mapToObj(i -> new Line(
                        comparison,
                        comparison.cell().metrics().get(i).metric(),
                        comparison.verdicts().get(i)))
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
