package dev.dicelab.reports.answers;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which variants, cards or rules lie at the two ends. Where the games cannot tell some apart, it names them with "or". */
public final class RankingText {
    private static final int MOST_RULES = 4;

    private RankingText() {}

    /** Of variants: which is the easiest, or has the highest figure. */
    public static String variants(Lineup lineup, Metric metric) {
        Rough rough = lineup.rough(metric);
        if (lineup.cells().size() == 1) {
            return lineup.opening(metric) + rough.subject() + " is "
                    + rough.withInterval(lineup.baseline().estimate(metric)) + ".";
        }
        if (!lineup.differs(metric)) {
            return lineup.opening(metric) + "there is no clear difference in " + rough.noun() + ", which is "
                    + rough.span(estimates(lineup.cells(), metric)) + " in all "
                    + Numbers.grouped(lineup.cells().size()) + lineup.doubt(metric) + ".";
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
        String opening = lineup.opening(metric);
        String makes = "one more copy makes " + ends.rough.noun() + " ";
        int cards = lineup.others().size();
        // To name most of the cards as the strongest would say nothing.
        Predicate<List<CellResult>> standsOut = end -> end.size() < cards && end.size() <= Math.max(2, cards / 2);
        if (standsOut.test(ends.top)) {
            return opening + "the strongest card is " + ends.names(ends.top) + ": " + makes + ends.figure(ends.top)
                    + ", against " + dud
                    + (standsOut.test(ends.bottom)
                            ? "; the weakest is " + ends.names(ends.bottom) + ", at " + ends.figure(ends.bottom) + "."
                            : "; none stands out as the weakest.");
        }
        if (standsOut.test(ends.bottom)) {
            return opening + "no card stands out as the strongest, and the weakest is " + ends.names(ends.bottom) + ": "
                    + makes + ends.figure(ends.bottom) + ", against " + dud + ".";
        }
        return opening
                + (cards == 1
                        ? "the only card is " + ends.names(ends.top)
                        : "no card stands out" + lineup.doubt(metric))
                + ": " + makes + ends.figure(lineup.others()) + ", against " + dud + ".";
    }

    /** Of rules, each of which is off in its cell. */
    public static String rules(Lineup lineup) {
        Metric metric = lineup.measure();
        CellResult baseline = lineup.baseline();
        Map<Boolean, List<CellResult>> moves = byWeight(lineup).stream()
                .collect(Collectors.partitioningBy(
                        cell -> lineup.order(cell, baseline, metric) != Verdict.Call.UNCLEAR));
        List<CellResult> clear = requireNonNull(moves.get(true));
        // Where nearly all games are won or lost, a rule can leave the win rate alone and still matter.
        Map<Boolean, List<String>> rest = requireNonNull(moves.get(false)).stream()
                .collect(Collectors.partitioningBy(
                        cell -> Finding.Call.of(lineup.comparison(cell).orElseThrow()) != Finding.Call.UNCLEAR,
                        Collectors.mapping(lineup::name, Collectors.toList())));
        List<String> idle = requireNonNull(rest.get(false));
        String marginal = clause(requireNonNull(rest.get(true)), "show", "only in the margin");
        Rough usual = lineup.rough(metric);
        if (clear.isEmpty()) {
            return lineup.opening(metric) + "no rule makes a clear difference to " + usual.noun() + lineup.doubt(metric)
                    + ": it is " + usual.span(estimates(lineup.cells(), metric)) + " with or without them" + marginal
                    + ".";
        }
        List<CellResult> named = clear.subList(0, Math.min(MOST_RULES, clear.size()));
        Rough rough = usual.tellingApart(named.get(named.size() - 1).estimate(metric), baseline.estimate(metric));
        boolean leads = lineup.others().size() > 1
                && marginal.isEmpty()
                && lineup.others().stream()
                        .allMatch(cell ->
                                cell.id().equals(clear.get(0).id()) || lineup.isFurther(clear.get(0), cell, metric));
        return lineup.opening(metric) + (leads ? lineup.name(clear.get(0)) + " matters most: " : "") + rough.subject()
                + " is " + rough.full(baseline.estimate(metric)) + " in " + lineup.name(baseline) + ", but "
                + Words.list(
                        named.stream()
                                .map(cell -> rough.full(cell.estimate(metric)) + " without " + lineup.name(cell))
                                .toList(),
                        "and")
                + (clear.size() > named.size()
                        ? "; the table has " + (clear.size() - named.size()) + " more that matter"
                        : "")
                + marginal + clause(idle, "make", "no clear difference") + ".";
    }

    /** Empty if there are no such rules. */
    private static String clause(List<String> rules, String verb, String rest) {
        return rules.isEmpty()
                ? ""
                : "; " + Phrases.some(rules, "and") + " " + verb + (rules.size() == 1 ? "s " : " ") + rest;
    }

    /** All but the baseline, from the one that is furthest from it. */
    public static List<CellResult> byWeight(Lineup lineup) {
        Metric metric = lineup.measure();
        double base = Lineup.value(lineup.baseline(), metric);
        return lineup.others().stream()
                .sorted(Comparator.comparing(cell -> -Math.abs(Lineup.value(cell, metric) - base)))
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
            if (top.size() < cells.size()) {
                Estimate highest = top.get(0).estimate(metric);
                Estimate lowest = bottom.get(0).estimate(metric);
                rough = rough.tellingApart(highest, lowest);
                for (CellResult end : List.of(top.get(0), bottom.get(0))) {
                    if (lineup.order(end, lineup.baseline(), metric) != Verdict.Call.UNCLEAR) {
                        rough = rough.tellingApart(
                                end.estimate(metric), lineup.baseline().estimate(metric));
                    }
                }
            }
            return new Ends(lineup, rough, top, bottom);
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
