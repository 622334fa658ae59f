package dev.dicelab.reports.answers;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.WinBand;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what happens across the range of a sweep, and where it is in band. The sentences lack their full stop. */
public final class TrendText {
    private static final int MOST_TURNS = 5;

    private TrendText() {}

    /** Of the only setting. */
    public static String of(TrendLine trend) {
        Rough rough = trend.lineup().rough(trend.metric());
        String path = trend.path();
        List<TrendLine.Stop> turns = trend.turns();
        return trend.lineup().opening(trend.metric())
                + switch (trend.course()) {
                    case FLAT ->
                        path + " from " + ends(trend).get(0).value() + " to "
                                + ends(trend).get(1).value() + " makes no clear difference to "
                                + rough.noun() + trend.lineup().doubt(trend.metric()) + ": it is "
                                + rough.span(trend.stops().stream()
                                        .map(trend::estimate)
                                        .toList());
                    case RISES, FALLS ->
                        push(List.of(trend), trend.course()) + rough.noun() + ": " + at(trend, ends(trend))
                                + (trend.setback().isEmpty()
                                        ? ""
                                        : ", but it may turn on the way, with " + at(trend, trend.setback()));
                    case PEAKS -> rough.subject() + " peaks inside the range of " + path + ": " + at(trend, turns);
                    case DIPS -> rough.subject() + " dips inside the range of " + path + ": " + at(trend, turns);
                    case ZIGZAGS ->
                        rough.subject() + " goes up and down as " + path + " rises: "
                                + at(trend, turns.subList(0, Math.min(MOST_TURNS, turns.size())))
                                + (turns.size() > MOST_TURNS ? ", and so on" : "");
                };
    }

    private static String push(List<TrendLine> trends, TrendLine.Course course) {
        return "a higher " + trends.get(0).path()
                + (trends.stream().allMatch(trend -> trend.setback().isEmpty()) ? "" : " mostly")
                + (course == TrendLine.Course.RISES ? " raises " : " lowers ");
    }

    /**
     * Of several settings. For each, a trend at every combination of the others.
     *
     * @param choices the same for those whose values have no order
     */
    public static String of(Lineup lineup, Metric metric, List<List<TrendLine>> ranges, List<List<TrendLine>> choices) {
        Rough rough = lineup.rough(metric);
        List<String> parts = new ArrayList<>();
        for (List<TrendLine> trends :
                Stream.concat(ranges.stream(), choices.stream()).toList()) {
            Set<TrendLine.Course> courses = trends.stream()
                    .map(TrendLine::course)
                    .filter(course -> course != TrendLine.Course.FLAT)
                    .collect(Collectors.toSet());
            String path = trends.get(0).path();
            String noun = parts.isEmpty() ? rough.noun() : "it";
            if (courses.isEmpty()) {
                parts.add(path + " makes no clear difference to " + noun);
            } else if (parts.size() >= ranges.size()) {
                parts.add("the choice of " + path + " changes " + noun);
            } else if (courses.equals(Set.of(TrendLine.Course.RISES))
                    || courses.equals(Set.of(TrendLine.Course.FALLS))) {
                parts.add(push(trends, courses.iterator().next()) + noun);
            } else {
                parts.add(path + " moves " + noun + " both ways");
            }
        }
        List<CellResult> ranked = Lineup.ranked(lineup.cells(), metric);
        return lineup.opening(metric) + Words.list(parts, "and") + ": it runs from "
                + end(lineup, metric, ranked.get(ranked.size() - 1)) + " to " + end(lineup, metric, ranked.get(0));
    }

    /** Of variants that tie, none is named, since its settings would seem to be the cause. */
    private static String end(Lineup lineup, Metric metric, CellResult cell) {
        Rough rough = lineup.rough(metric);
        String figure = rough.bare(cell.estimate(metric));
        long alike = lineup.cells().stream()
                .filter(other -> rough.bare(other.estimate(metric)).equals(figure))
                .count();
        return rough.full(cell.estimate(metric))
                + (alike > 1 ? " in " + Numbers.grouped(alike) + " variants" : " at " + lineup.name(cell));
    }

    /** The expert's figures at the ends of what it tried, where those tell the story. A whole sentence. */
    public static String ofExpert(TrendLine script, Lineup expert) {
        TrendLine own = script.under(expert);
        if (!Set.of(TrendLine.Course.RISES, TrendLine.Course.FALLS).contains(script.course())) {
            return ExpertText.of(script.lineup(), expert, ExpertText.Terms.ofVariants(expert));
        }
        return (own.course() == script.course()
                        ? "The direction holds for the expert too: it "
                        : ExpertText.stance(script.lineup(), expert))
                + (own.metric().name().equals(Metric.MARGIN)
                        ? Speaker.wins(expert.cells()) + ", with a margin of "
                        : "wins ")
                + at(own, ends(own)) + ExpertText.tried(script.lineup(), expert) + ".";
    }

    private static List<TrendLine.Stop> ends(TrendLine trend) {
        return List.of(trend.stops().get(0), trend.stops().get(trend.stops().size() - 1));
    }

    /** "98% at 40 and 13% at 90". */
    private static String at(TrendLine trend, List<TrendLine.Stop> stops) {
        Rough usual = trend.lineup().rough(trend.metric());
        Rough rough = trend.course() == TrendLine.Course.FLAT
                ? usual
                : usual.tellingApart(trend.estimate(stops.get(0)), trend.estimate(stops.get(1)));
        return Words.list(
                stops.stream()
                        .map(stop -> rough.full(trend.estimate(stop)) + " at " + stop.value())
                        .toList(),
                "and");
    }

    /** "is in band (50% to 70%) from 60 to 65, and may be at 55". */
    public static String band(TrendLine trend, WinBand band) {
        String inside = stretches(trend, band, WinBand.Place.INSIDE);
        String near = stretches(trend, band, WinBand.Place.UNCLEAR);
        String inBand = "in band (" + Phrases.band(band) + ")";
        if (!inside.isEmpty()) {
            return "is " + inBand + " " + inside + (near.isEmpty() ? "" : ", and may be " + near);
        }
        if (!near.isEmpty()) {
            return "may be " + inBand + " " + near + ", where it is too near an edge to tell";
        }
        List<TrendLine.Stop> stops = trend.stops();
        IntPredicate above = i -> stops.get(i).cell().winRate().value() > band.max();
        return "is " + inBand + " at none of these values"
                + IntStream.range(1, stops.size())
                        .filter(i -> above.test(i) != above.test(i - 1))
                        .mapToObj(i ->
                                ", but passes it between " + stops.get(i - 1).value() + " and "
                                        + stops.get(i).value())
                        .findFirst()
                        .orElse("");
    }

    private static String stretches(TrendLine trend, WinBand band, WinBand.Place place) {
        List<TrendLine.Stop> stops = trend.stops();
        IntPredicate within = i ->
                i >= 0 && i < stops.size() && band.place(stops.get(i).cell().winRate()) == place;
        List<String> stretches = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < stops.size(); i++) {
            from = within.test(i - 1) ? from : i;
            if (within.test(i) && !within.test(i + 1)) {
                stretches.add(
                        from == i
                                ? "at " + stops.get(i).value()
                                : "from " + stops.get(from).value() + " to "
                                        + stops.get(i).value());
            }
        }
        return stretches.size() > MOST_TURNS ? "in " + stretches.size() + " stretches" : Words.list(stretches, "and");
    }

    /** A whole sentence, if a straight line fits each of a setting's trends. It is for the designer's own smallest step. */
    public static Optional<String> slope(List<TrendLine> trends) {
        List<OptionalDouble> slopes = trends.stream().map(TrendLine::slope).toList();
        TrendLine first = trends.get(0);
        if (slopes.stream().anyMatch(OptionalDouble::isEmpty)
                || trends.stream().anyMatch(trend -> trend.course() != first.course())) {
            return Optional.empty();
        }
        List<BigDecimal> values = first.stops().stream()
                .map(stop -> BigDecimal.valueOf(stop.at()))
                .distinct()
                .toList();
        BigDecimal step = IntStream.range(1, values.size())
                .mapToObj(i -> values.get(i).subtract(values.get(i - 1)))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        double change = slopes.stream()
                        .mapToDouble(OptionalDouble::getAsDouble)
                        .average()
                        .orElseThrow()
                * step.doubleValue();
        Rough rough = first.lineup().rough(first.metric());
        return Optional.of(first.lineup().speaker().opening() + "a straight line fits: each " + Numbers.plain(step)
                + " more of "
                + first.path() + (change > 0 ? " raises " : " lowers ") + rough.noun() + " by about "
                + Numbers.plain(Math.abs(change) * (first.metric().share() ? 100 : 1), 2)
                + (first.metric().share() ? " points" : rough.unit()) + (trends.size() > 1 ? ", on average." : "."));
    }
}
