package dev.dicelab.lab.prose;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Puts one comparison into words: what it comes to, and the two figures. */
public final class PairText {
    private PairText() {}

    /** The answer, and then any other headline figures that moved by much. */
    public static String of(Comparison comparison) {
        Speaker speaker = Speaker.of(List.of(comparison.cell(), comparison.against()));
        String answer = speaker.isSolo() ? solo(comparison) : general(comparison);
        String others = changes(
                comparison,
                notable(comparison).stream()
                        .filter(metric -> !metric.name().equals(Metric.WIN_RATE))
                        .toList());
        return speaker.opening() + answer + (comparison.identical() ? "" : doubt(comparison)) + "."
                + (others.isEmpty() ? "" : " It changes " + others + ".");
    }

    private static String solo(Comparison comparison) {
        return comparison.cell().label()
                + (comparison.identical() ? " is no different from " : " is " + than(Finding.Call.of(comparison)) + " ")
                + comparison.against().label() + ": it " + account(comparison);
    }

    /** "easier than". */
    public static String than(Finding.Call call) {
        return (call == Finding.Call.UNCLEAR ? "not clearly easier or harder" : Setting.word(call)) + " than";
    }

    private static String general(Comparison comparison) {
        List<CellResult> both = List.of(comparison.cell(), comparison.against());
        Metric metric = comparison.cell().metric(comparison.decidingMetric()).metric();
        Verdict.Call call = comparison.verdict(metric.name()).call();
        return (metric.name().equals(Metric.MARGIN) ? Speaker.where(both) : "")
                + Rough.of(metric, comparison.cell()).subject() + " is "
                + (call == Verdict.Call.UNCLEAR ? "not clearly higher or lower" : Setting.word(call)) + " for "
                + comparison.cell().label() + " than for "
                + comparison.against().label() + ": "
                + inPlaceOf(figures(comparison, metric), " for both");
    }

    /** What a player against the game does: "wins 16% in place of 59%". */
    public static String account(Comparison comparison) {
        List<CellResult> both = List.of(comparison.cell(), comparison.against());
        if (comparison.identical()) {
            return Speaker.wins(both) + ", with the same result in every game";
        }
        Metric metric = comparison.cell().metric(comparison.decidingMetric()).metric();
        if (!metric.name().equals(Metric.MARGIN)) {
            return "wins " + inPlaceOf(figures(comparison, metric), " of both");
        }
        return Speaker.wins(both) + ", with a margin of " + inPlaceOf(figures(comparison, metric), " in both");
    }

    private static String inPlaceOf(List<String> figures, String ifAlike) {
        return figures.get(0).equals(figures.get(1))
                ? figures.get(0) + ifAlike
                : figures.get(0) + " in place of " + figures.get(1);
    }

    /** The cell's, and then the other's. Where they clearly differ, so do their digits. */
    private static List<String> figures(Comparison comparison, Metric metric) {
        Estimate now = comparison.cell().estimate(metric);
        Estimate before = comparison.against().estimate(metric);
        Rough usual = Rough.of(metric, comparison.cell());
        Rough rough = comparison.verdict(metric.name()).call() == Verdict.Call.UNCLEAR
                ? usual
                : usual.tellingApart(now, before);
        return List.of(rough.full(now), rough.full(before));
    }

    /** How many games an unclear difference needs, if it is large enough to care about. */
    private static String doubt(Comparison comparison) {
        Figure now = comparison.cell().metric(comparison.decidingMetric());
        OptionalLong games = comparison.verdict(now.metric().name()).gamesToSettle();
        return games.isPresent()
                        && Set.copyOf(figures(comparison, now.metric())).size() > 1
                ? ", and it would take about " + Numbers.grouped(games.getAsLong()) + " games to tell"
                : "";
    }

    /** The headline metrics that moved clearly, and by much. */
    public static List<Metric> notable(Comparison comparison) {
        return comparison.cell().metrics().stream()
                .filter(figure -> figure.metric().headline()
                        && comparison.verdict(figure.metric().name()).call() != Verdict.Call.UNCLEAR
                        && Rough.of(figure.metric(), comparison.cell())
                                .isNotable(
                                        figure.estimate(), comparison.against().estimate(figure.metric())))
                .map(Figure::metric)
                .toList();
    }

    /** "turns from 8.9 to 7.1". */
    public static String changes(Comparison comparison, List<Metric> metrics) {
        return Words.list(
                metrics.stream()
                        .map(metric -> Rough.of(metric, comparison.cell()).noun() + " from "
                                + figures(comparison, metric).get(1) + " to "
                                + figures(comparison, metric).get(0))
                        .toList(),
                "and");
    }
}
