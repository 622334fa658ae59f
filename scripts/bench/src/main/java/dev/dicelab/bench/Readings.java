package dev.dicelab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** What the iterations of one benchmark run measured, and the ratios that the targets are set in. */
final class Readings {
    private static final String LAB = "Lab.scripted ";

    /** What sts_lightspeed was recorded to play of the six deck fights, as a share of a C loop's sample fights. */
    private static final double OUTSIDE_SHARE = 0.030;

    private final Map<String, List<Reading>> all = new TreeMap<>();

    private record Reading(double nanos, double bytes) {}

    void add(String benchmark, double nanos, double bytes) {
        all.computeIfAbsent(benchmark, name -> new ArrayList<>()).add(new Reading(nanos, bytes));
    }

    String summary() {
        StringBuilder text = new StringBuilder(
                line("%-34s %14s %14s %23s %12s", "Benchmark", "A second", "Median ns", "Least to most", "Bytes"));
        all.forEach((name, readings) -> text.append(line(
                "%-34s %,14.1f %,14.0f %23s %,12.2f",
                name,
                1e9 / nanos(name),
                nanos(name),
                String.format(
                        Locale.ROOT,
                        "%,.0f to %,.0f",
                        readings.stream().mapToDouble(Reading::nanos).min().orElseThrow(),
                        readings.stream().mapToDouble(Reading::nanos).max().orElseThrow()),
                median(name, Reading::bytes))));
        text.append('\n').append(line("%-56s %8s %8s", "Ratio of medians", "Found", "Target"));
        double fight = nanos("HardWired.alone fight");
        text.append(ratio("fight: speed, of the baseline's", fight / nanos(LAB + "fight"), 0.15))
                .append(ratio(
                        "fight: speed with details, of the baseline's", fight / nanos(LAB + "fight detailed"), 0.12))
                .append(ratio(
                        "match: speed, of the baseline's", nanos("HardWired.alone match") / nanos(LAB + "match"), 0.25))
                .append(ratio(
                        "deck fights: speed, of the outside simulator's",
                        StatUtils.geometricMean(Subjects.DECK_FIGHTS.stream()
                                        .mapToDouble(deck -> fight / nanos(LAB + deck))
                                        .toArray())
                                / OUTSIDE_SHARE,
                        3))
                .append(ratio("expert: speed in V26, of the baseline's fights", fight / nanos("Lab.expert"), 0.004))
                .append(ratio(
                        "expert: trainings in the time of 8 million of those", 8e6 * fight / nanos("Lab.training"), 1));
        for (String game : List.of("fight", "match")) {
            // With two threads JMH gives the time that each takes for its own game.
            double gain = 2 * nanos("HardWired.alone " + game) / nanos("HardWired.onTwo " + game);
            text.append(ratio(
                    game + ": speed-up on two threads, of the baseline's",
                    nanos(LAB + game) / nanos(LAB + game + " onTwo") / gain,
                    0.9));
        }
        return text.toString();
    }

    /** Nothing if one of its benchmarks was not run. */
    private static String ratio(String name, double found, double target) {
        return Double.isNaN(found)
                ? ""
                : line("%-56s %8.4f %8.4f  %s", name, found, target, found >= target ? "met" : "MISSED");
    }

    private double nanos(String benchmark) {
        return median(benchmark, Reading::nanos);
    }

    private double median(String benchmark, ToDoubleFunction<Reading> part) {
        return new Median()
                .evaluate(all.getOrDefault(benchmark, List.of()).stream()
                        .mapToDouble(part)
                        .toArray());
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is no dependency of the project.
    private static String line(String format, Object... values) {
        return String.format(Locale.ROOT, format, values) + "\n";
    }
}
