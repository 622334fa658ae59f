package dev.dicelab.lab.experiment;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Distribution;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.Story;
import dev.dicelab.lab.stats.Intervals;
import dev.dicelab.lab.tally.DetailTally;
import dev.dicelab.lab.tally.Histogram;
import dev.dicelab.lab.tally.Moments;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a cell's tallies of detail into estimates. */
public final class Explanation {
    private static final int BUILDS_SHOWN = 10;

    /** How many games are played again in search of a story. */
    private static final int STORY_GAMES = 1000;

    private static final int SLOW_STORY_GAMES = 20;

    private Explanation() {}

    static Details of(Cell cell, String seed, DetailTally tally, long games) {
        List<Details.Build> builds = tally.builds().entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<String, DetailTally.Build> build) ->
                                -build.getValue().games())
                        .thenComparing(Map.Entry::getKey))
                .limit(BUILDS_SHOWN)
                .map(build -> new Details.Build(
                        build.getKey(),
                        build.getValue().games(),
                        Intervals.rate((double) build.getValue().wins(), (double)
                                build.getValue().games()),
                        build.getValue().dice()))
                .toList();
        return new Details(
                notableGames(tally, games),
                tally.histograms().stream()
                        .map(histogram -> bars(histogram, games))
                        .toList(),
                IntStream.range(0, tally.tables().size())
                        .mapToObj(i -> table(tally.tables().get(i), tally.figures(i)))
                        .toList(),
                Math.min(games, DetailTally.BUILD_GAMES),
                builds,
                tally.idleRules(),
                tally.firstOfEachOutcome()
                        .mapToObj(game -> StoryRecorder.tell(cell, seed, game))
                        .toList());
    }

    /** For a game that fills no tables of detail: the first game won and the first not won, to step through. */
    public static Details storiesOf(Cell cell, String seed, long games) {
        Batch batch = cell.newBatch(null);
        double[] row = new double[cell.measures().size()];
        Map<String, Long> notable = new LinkedHashMap<>();
        long most = Math.min(games, cell.isSlow() ? SLOW_STORY_GAMES : STORY_GAMES);
        for (long game = 0; game < most && notable.size() < 2; game++) {
            batch.play(seed, game, 1, row);
            notable.putIfAbsent(row[cell.winRate().measure()] == 1 ? "first won" : "first not won", game);
        }
        List<Story> stories = notable.values().stream()
                .map(game -> StoryRecorder.tell(cell, seed, game))
                .toList();
        return new Details(notable, List.of(), List.of(), 0, List.of(), List.of(), stories);
    }

    private static Details.Bars bars(Histogram histogram, long games) {
        Distribution distribution = histogram.distribution();
        List<Details.Bar> bars = new ArrayList<>();
        histogram
                .bars()
                .forEach((from, bar) -> bars.add(
                        new Details.Bar(from, bar.games(), Intervals.rate((double) bar.games(), (double) games))));
        return new Details.Bars(distribution.name(), distribution.label(), distribution.width(), bars);
    }

    private static Details.Table table(DetailTable shape, List<List<Moments>> figures) {
        List<Details.Row> rows = new ArrayList<>();
        for (int row = 0; row < figures.size(); row++) {
            List<Moments> columns = figures.get(row);
            if (columns.get(0).count() > 0) {
                List<Figure> estimates = IntStream.range(0, columns.size())
                        .mapToObj(i -> new Figure(
                                shape.columns().get(i),
                                Intervals.of(shape.columns().get(i), columns.get(i))))
                        .toList();
                rows.add(new Details.Row(
                        shape.rowName().apply(row), columns.get(0).count(), Figure.estimates(estimates)));
            }
        }
        return new Details.Table(
                shape.name(),
                shape.title(),
                shape.heading(),
                rows.isEmpty() ? List.of() : shape.columns(),
                shape.plots(),
                rows);
    }

    /** Of equals, the earliest. A typical game is one of median length. */
    private static Map<String, Long> notableGames(DetailTally tally, long games) {
        List<Histogram.Bar> byLength = List.copyOf(tally.turns().bars().values());
        int median = 0;
        for (long seen = byLength.get(0).games();
                seen * 2 < games;
                seen += byLength.get(median).games()) {
            median++;
        }
        Map<String, Long> notable = new LinkedHashMap<>();
        notable.put("shortest", byLength.get(0).firstGame());
        notable.put("longest", byLength.get(byLength.size() - 1).firstGame());
        notable.put("closest", tally.closestGame());
        notable.put("typical", byLength.get(median).firstGame());
        return notable;
    }
}
