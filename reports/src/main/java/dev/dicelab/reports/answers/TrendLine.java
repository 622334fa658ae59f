package dev.dicelab.reports.answers;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Separation;
import dev.dicelab.lab.stats.StraightLine;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The course of a metric along one numeric setting.
 *
 * @param stops from the lowest value of the setting up
 */
public record TrendLine(Lineup lineup, Metric metric, String path, List<Stop> stops) {
    /** A value of the setting, as a number and in words, and the cell that has it. */
    public record Stop(double at, String value, CellResult cell) {}

    public enum Course {
        FLAT,
        RISES,
        FALLS,
        PEAKS,
        DIPS,
        ZIGZAGS
    }

    public TrendLine {
        stops = stops.stream().sorted(Comparator.comparing(Stop::at)).toList();
    }

    /** The same stops, as far as another player has played them. */
    TrendLine under(Lineup other) {
        return new TrendLine(
                other,
                other.measure(),
                path,
                stops.stream()
                        .flatMap(stop -> other.named(lineup.name(stop.cell())).stream()
                                .map(cell -> new Stop(stop.at(), stop.value(), cell)))
                        .toList());
    }

    public Course course() {
        List<Stop> turns = turns();
        if (turns.size() < 2 || turns.size() > 3) {
            return turns.isEmpty() ? Course.FLAT : Course.ZIGZAGS;
        }
        boolean up = value(turns.get(1)) > value(turns.get(0));
        return turns.size() == 2 ? (up ? Course.RISES : Course.FALLS) : (up ? Course.PEAKS : Course.DIPS);
    }

    /** The ends of its clear rises and falls. A move that luck could explain does not turn it. */
    List<Stop> turns() {
        List<Stop> turns = new ArrayList<>();
        Verdict.Call heading = Verdict.Call.UNCLEAR;
        Stop low = stops.get(0);
        Stop high = low;
        // Until it sets off, a move is also judged from the baseline, against which the verdicts are sharpest.
        Stop anchor = low;
        for (Stop stop : stops) {
            boolean level = heading == Verdict.Call.UNCLEAR;
            Verdict.Call fromAnchor = level ? order(stop, anchor) : Verdict.Call.UNCLEAR;
            if (heading != Verdict.Call.HIGHER
                    && (order(stop, low) == Verdict.Call.HIGHER || fromAnchor == Verdict.Call.HIGHER)) {
                turns.add(low);
                heading = Verdict.Call.HIGHER;
                high = stop;
            } else if (heading != Verdict.Call.LOWER
                    && (order(stop, high) == Verdict.Call.LOWER || fromAnchor == Verdict.Call.LOWER)) {
                turns.add(high);
                heading = Verdict.Call.LOWER;
                low = stop;
            }
            low = value(stop) < value(low) ? stop : low;
            high = value(stop) > value(high) ? stop : high;
            anchor = stop.cell().id().equals(lineup.baseline().id()) ? stop : anchor;
        }
        if (!turns.isEmpty()) {
            turns.add(heading == Verdict.Call.HIGHER ? high : low);
        }
        return turns;
    }

    /**
     * Of one that rises or falls: the two ends of its largest move the other way, if their intervals do not overlap. Such a
     * move is not clear among so many, but is too large to pass over.
     */
    List<Stop> setback() {
        Course course = course();
        double sign = course == Course.RISES ? 1 : course == Course.FALLS ? -1 : 0;
        List<Stop> widest = List.of();
        double most = 1;
        Stop furthest = stops.get(0);
        for (Stop stop : stops) {
            double distance = Separation.distance(estimate(stop), estimate(furthest));
            if (sign * (value(stop) - value(furthest)) >= 0) {
                furthest = stop;
            } else if (distance > most) {
                most = distance;
                widest = List.of(furthest, stop);
            }
        }
        return widest;
    }

    /** For one more of the setting, if it clearly rises or falls and a straight line fits. */
    public OptionalDouble slope() {
        return course() == Course.RISES || course() == Course.FALLS
                ? StraightLine.slope(
                        stops.stream().map(Stop::at).toList(),
                        stops.stream().map(this::value).toList())
                : OptionalDouble.empty();
    }

    Estimate estimate(Stop stop) {
        return stop.cell().estimate(metric);
    }

    private double value(Stop stop) {
        return Lineup.value(stop.cell(), metric);
    }

    private Verdict.Call order(Stop one, Stop other) {
        return lineup.order(one.cell(), other.cell(), metric);
    }
}
