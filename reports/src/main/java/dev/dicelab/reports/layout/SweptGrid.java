package dev.dicelab.reports.layout;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.reports.answers.Lineup;
import dev.dicelab.reports.answers.TrendLine;
import dev.dicelab.reports.page.GridBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The settings of a sweep, and where each variant lies among them.
 *
 * @param positions for a variant, which value it has of each setting
 * @param lines for a setting, the variants along it at each combination of the others
 */
public record SweptGrid(
        List<Dimension> settings, IntFunction<List<Integer>> positions, IntFunction<List<List<Integer>>> lines) {
    /** A setting with its values in words and, if they are all numbers, as numbers. */
    public record Dimension(String path, List<String> values, List<Double> numbers) {
        boolean isRange() {
            return Set.copyOf(numbers).size() > 1;
        }
    }

    /** The variants' names, in order. A value that is given twice makes two of them. */
    public List<String> names() {
        Map<String, Integer> seen = new HashMap<>();
        return IntStream.range(0, size())
                .mapToObj(variant -> name(variant, -1))
                .map(name -> seen.merge(name, 1, Integer::sum) == 1 ? name : name + " (" + seen.get(name) + ")")
                .toList();
    }

    /** Without the setting at this position. */
    String name(int variant, int without) {
        List<Integer> at = positions.apply(variant);
        return IntStream.range(0, settings.size())
                .filter(i -> i != without)
                .mapToObj(i ->
                        settings.get(i).path() + "=" + settings.get(i).values().get(at.get(i)))
                .collect(Collectors.joining(", "));
    }

    /** For each setting that is a range of numbers, the course of a player's focus. None if the player tried only some variants. */
    public List<List<TrendLine>> trends(Lineup player) {
        return along(player, Dimension::isRange);
    }

    /** The same for the other settings that vary, with their values in the order given. */
    public List<List<TrendLine>> choices(Lineup player) {
        return along(player, setting -> !setting.isRange() && setting.values().size() > 1);
    }

    private List<List<TrendLine>> along(Lineup player, Predicate<Dimension> wanted) {
        if (player.cells().size() < size()) {
            return List.of();
        }
        Metric metric = player.focus();
        return IntStream.range(0, settings.size())
                .filter(i -> wanted.test(settings.get(i)))
                .mapToObj(i -> lines.apply(i).stream()
                        .map(line -> new TrendLine(
                                player, metric, settings.get(i).path(), stops(settings.get(i), line, player)))
                        .toList())
                .toList();
    }

    private int size() {
        return settings.stream().map(each -> each.values().size()).reduce(1, Math::multiplyExact);
    }

    private static List<TrendLine.Stop> stops(Dimension setting, List<Integer> line, Lineup player) {
        return IntStream.range(0, line.size())
                .mapToObj(step -> new TrendLine.Stop(
                        setting.isRange() ? setting.numbers().get(step) : step,
                        setting.values().get(step),
                        player.cells().get(line.get(step))))
                .toList();
    }

    /** Gives a table of a player's cells a column for each setting. */
    public GridBuilder<CellResult> columns(GridBuilder<CellResult> table, Lineup player) {
        Map<String, List<Integer>> places = new HashMap<>();
        names().forEach(name -> places.put(name, positions.apply(places.size())));
        IntStream.range(0, settings.size())
                .forEach(i -> table.words(
                        settings.get(i).path(),
                        cell -> settings.get(i)
                                .values()
                                .get(requireNonNull(places.get(player.name(cell)))
                                        .get(i))));
        return table.endOfKey();
    }
}
