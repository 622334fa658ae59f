package dev.dicelab.reports.answers;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.json.StoredNumbers;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Says which variants, cards or rules lie at the two ends. Where the games cannot tell some apart, it names them with "or". */
public final class RankingText {
    private static final int MOST_RULES = 4;

    private RankingText() {}

    /** Of variants: which is the easiest, or has the highest figure. */
    public static String variants(Lineup lineup, Metric metric) {
        Rough rough = lineup.rough(metric);
        if (!lineup.differs(metric)) {
            return lineup.opening(metric) + "there is no clear difference in " + rough.noun() + ", which is "
                    + rough.span(estimates(lineup.cells(), metric)) + " in all "
                    + Numbers.grouped(lineup.cells().size()) + ".";
        }
        Ends ends = Ends.of(lineup, lineup.cells(), metric);
        String baseline = ends.has(lineup.baseline())
                ? ""
                : "; " + lineup.name(lineup.baseline()) + " has "
                        + ends.rough.full(lineup.baseline().estimate(metric));
        boolean measure = metric.equals(lineup.measure());
        boolean players = lineup.speaker().cast() == Speaker.Cast.SEVERAL
                && lineup.cells().stream().allMatch(cell -> lineup.name(cell).equals(cell.player()));
        if (measure && (lineup.speaker().isSolo() || players)) {
            List<String> words = players ? List.of("strongest", "weakest") : List.of("easiest", "hardest");
            return lineup.opening(metric) + ends.names(ends.top) + " is the " + words.get(0) + ", with "
                    + rough.noun().replaceFirst("^the", "a") + " of " + ends.figure(ends.top) + ", and "
                    + ends.names(ends.bottom) + " the " + words.get(1) + ", with " + ends.figure(ends.bottom) + baseline
                    + ".";
        }
        return lineup.opening(metric) + rough.subject() + " is highest for " + ends.names(ends.top) + ", at "
                + ends.figure(ends.top) + ", and lowest for " + ends.names(ends.bottom) + ", at "
                + ends.figure(ends.bottom)
                + baseline + ".";
    }

    /** Of cards. The baseline has one more card that does nothing. */
    public static String cards(Lineup lineup) {
        Metric metric = lineup.measure();
        Ends ends = Ends.of(lineup, lineup.others(), metric);
        String dud = ends.rough.full(lineup.baseline().estimate(metric)) + " with a dud that does nothing";
        if (ends.top.size() == lineup.others().size()
                || ends.bottom.size() == lineup.others().size()) {
            return lineup.opening(metric)
                    + (lineup.others().size() == 1
                            ? "one more " + ends.names(ends.top) + " makes "
                            : "no card is clearly stronger than another: one more copy makes ")
                    + ends.rough.noun() + " " + ends.figure(lineup.others()) + ", against " + dud + ".";
        }
        return lineup.opening(metric) + "the strongest card is " + ends.names(ends.top) + ": one more copy makes "
                + ends.rough.noun() + " " + ends.figure(ends.top) + ", against " + dud + "; the weakest is "
                + ends.names(ends.bottom) + ", at " + ends.figure(ends.bottom) + ".";
    }

    /** Of rules, each of which is off in its cell. */
    public static String rules(Lineup lineup) {
        Metric metric = lineup.measure();
        CellResult baseline = lineup.baseline();
        List<CellResult> clear = byWeight(lineup).stream()
                .filter(cell -> lineup.order(cell, baseline, metric) != Verdict.Call.UNCLEAR)
                .toList();
        List<String> idle = lineup.others().stream()
                .filter(cell -> lineup.order(cell, baseline, metric) == Verdict.Call.UNCLEAR)
                .map(lineup::name)
                .toList();
        Rough usual = lineup.rough(metric);
        if (clear.isEmpty()) {
            return lineup.opening(metric) + "no rule makes a clear difference: " + usual.subject() + " is "
                    + usual.span(estimates(lineup.cells(), metric)) + ", with or without " + Phrases.some(idle, "or")
                    + ".";
        }
        List<CellResult> named = clear.subList(0, Math.min(MOST_RULES, clear.size()));
        Rough rough = usual.tellingApart(named.get(named.size() - 1).estimate(metric), baseline.estimate(metric));
        boolean leads = lineup.others().size() > 1
                && lineup.others().stream()
                        .allMatch(cell ->
                                cell.id().equals(clear.get(0).id()) || lineup.isFurther(clear.get(0), cell, metric));
        return lineup.opening(metric) + (leads ? lineup.name(clear.get(0)) + " matters most: " : "") + rough.subject()
                + " is "
                + rough.full(baseline.estimate(metric)) + " in " + lineup.name(baseline) + ", but "
                + Words.list(
                        named.stream()
                                .map(cell -> rough.full(cell.estimate(metric)) + " without " + lineup.name(cell))
                                .toList(),
                        "and")
                + (clear.size() > named.size()
                        ? "; the table has " + (clear.size() - named.size()) + " more that matter"
                        : "")
                + (idle.isEmpty()
                        ? ""
                        : "; " + Phrases.some(idle, "and") + (idle.size() == 1 ? " makes" : " make")
                                + " no clear difference")
                + ".";
    }

    /** All but the baseline, from the one that is furthest from it. */
    public static List<CellResult> byWeight(Lineup lineup) {
        Metric metric = lineup.measure();
        double base =
                StoredNumbers.comparable(lineup.baseline().estimate(metric).value());
        return lineup.others().stream()
                .sorted(Comparator.comparing(cell ->
                        -Math.abs(StoredNumbers.comparable(cell.estimate(metric).value()) - base)))
                .toList();
    }

    private static List<Estimate> estimates(List<CellResult> cells, Metric metric) {
        return cells.stream().map(cell -> cell.estimate(metric)).toList();
    }

    /** Those that may be the highest of some cells, and those that may be the lowest. */
    private record Ends(Lineup lineup, Rough rough, List<CellResult> top, List<CellResult> bottom) {
        static Ends of(Lineup lineup, List<CellResult> cells, Metric metric) {
            List<CellResult> top = lineup.contenders(cells, metric, Verdict.Call.HIGHER);
            List<CellResult> bottom = lineup.contenders(cells, metric, Verdict.Call.LOWER);
            Rough rough = lineup.rough(metric);
            return new Ends(
                    lineup,
                    top.size() == cells.size()
                            ? rough
                            : rough.tellingApart(
                                    top.get(0).estimate(metric), bottom.get(0).estimate(metric)),
                    top,
                    bottom);
        }

        boolean has(CellResult cell) {
            return Stream.concat(top.stream(), bottom.stream())
                    .anyMatch(each -> each.id().equals(cell.id()));
        }

        String names(List<CellResult> cells) {
            return Phrases.some(cells.stream().map(lineup::name).toList(), "or");
        }

        String figure(List<CellResult> cells) {
            return rough.span(estimates(cells, rough.metric()));
        }
    }
}
