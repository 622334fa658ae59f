package dev.dicelab.lab.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Plot;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.Map;

/**
 * What explains a cell's figures.
 *
 * @param builds the most common of those in the first {@code buildGames} games
 * @param notableGames the index of the shortest, the longest, the closest and a typical game, by those words
 * @param idleRules the rules of the scripts that never decided
 * @param stories the first game that was won and the first that was not
 */
public record Details(
        @OneLine Map<String, Long> notableGames,
        List<Bars> distributions,
        List<Table> tables,
        long buildGames,
        List<Build> builds,
        List<String> idleRules,
        List<Story> stories) {
    /** A histogram. Bars with no games are left out. */
    public record Bars(String name, String label, int width, List<Bar> bars) {}

    /** The games with a value from {@code from} to below {@code from + width}. */
    public record Bar(long from, long games, @OneLine Estimate share) {}

    public record Table(
            String name,
            String title,
            String heading,
            @LineEach List<Metric> legend,
            @LineEach List<Plot> plots,
            List<Row> rows) {
        public List<Figure> figures(Row row) {
            return Figure.of(legend, row.metrics());
        }
    }

    /** A row, with how many games it counts. */
    public record Row(String name, long games, @LineEach Map<String, Estimate> metrics) {}

    public record Build(
            @JsonProperty("build") String description,
            long games,
            @OneLine Estimate winRate,
            @LineEach List<DieView> dice) {}
}
