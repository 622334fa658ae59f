package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.results.Story;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out what explains one cell. */
public final class DetailBlocks {
    private static final Metric SHARE = Metric.rate("share", "Share of games", 0);
    private static final Metric WINS = Metric.rate(Metric.WIN_RATE, "Win rate", 0);

    private static final int BUILDS_DRAWN = 4;

    /** So many characters of games fill about a tenth of the 2 MB that a page of 40 variants may take. */
    private static final int MOST_TOLD = 100_000;

    private DetailBlocks() {}

    /** A fold for each cell that has details. The first is always whole, and the others while there is room. */
    static List<Block> of(List<CellResult> cells) {
        List<Block> folds = new ArrayList<>();
        long told = 0;
        for (CellResult cell : cells) {
            Details details = cell.details();
            if (details != null) {
                folds.add(new Block.Fold(
                        "What explains " + cell.label(), of(cell, details, told < MOST_TOLD), cells.size() == 1));
                told += details.stories().stream()
                        .flatMap(story -> story.scenes().stream())
                        .mapToLong(scene -> scene.text().length())
                        .sum();
            }
        }
        return folds;
    }

    private static List<Block> of(CellResult cell, Details details, boolean whole) {
        List<Block> blocks = new ArrayList<>();
        if (cell.isLearnt()) {
            blocks.add(new Block.Note(
                    "These tables describe the trainings that played, and their intervals leave out the luck of"
                            + " training. Another training may build and play otherwise."));
        }
        Map<Boolean, List<Details.Table>> byPlots = details.tables().stream()
                .filter(table -> !table.rows().isEmpty())
                .collect(Collectors.partitioningBy(table -> !table.plots().isEmpty()));
        List<Details.Table> plotted = byPlots.getOrDefault(true, List.of());
        blocks.addAll(hung(Stream.concat(
                        details.distributions().stream().map(DetailBlocks::histogram),
                        plotted.stream().flatMap(table -> PlotBlocks.of(table, "").stream()))
                .toList()));
        for (Details.Bars bars : whole ? details.distributions() : List.<Details.Bars>of()) {
            blocks.add(new Block.Fold(
                    bars.label() + " as numbers",
                    List.of(new GridBuilder<>("", bars.bars())
                            .words(bars.label(), bar -> name(bars, bar))
                            .numbers("Games", bar -> Numbers.grouped(bar.games()))
                            .estimates(SHARE, Details.Bar::share)
                            .build())));
        }
        plotted.forEach(table -> blocks.add(table(table, table.title(), cell.games(), metric -> true)));
        blocks.addAll(dice(details));
        List<Story> stories = details.stories().stream()
                .filter(story -> !story.scenes().isEmpty())
                .toList();
        if (whole) {
            stories.forEach(story -> blocks.add(new Block.Steps(caption(story), story)));
        } else if (!stories.isEmpty()) {
            blocks.add(gallery(List.of(
                    new Block.Note("To keep this page small, only the first variants have games to step through, and"
                            + " their histograms as numbers. A run of fewer variants has them for this one too."))));
        }
        byPlots.getOrDefault(false, List.of())
                .forEach(table -> blocks.add(table(table, table.title(), cell.games(), metric -> true)));
        if (!details.idleRules().isEmpty()) {
            blocks.add(new Block.Note(
                    "Rules of the script that never chose a move: " + String.join(", ", details.idleRules()) + "."));
        }
        if (!details.builds().isEmpty()) {
            blocks.add(new GridBuilder<>(
                            "The most common builds at the end, in the first " + Numbers.grouped(details.buildGames())
                                    + " games",
                            details.builds())
                    .words("Build", Details.Build::description)
                    .numbers("Games", build -> Numbers.grouped(build.games()))
                    .estimates(WINS, Details.Build::winRate)
                    .build());
            blocks.add(new Block.Note(
                    "A build's win rate is a correlation: luck that brings a build about may also win the game."));
        }
        blocks.add(new Block.Note(details.notableGames().entrySet().stream()
                .map(game -> game.getKey() + " " + game.getValue())
                .collect(Collectors.joining(", ", "Games by index, from 0: ", "."))));
        return blocks;
    }

    /** Named dots need the whole width. */
    private static List<Block> hung(List<Block> pictures) {
        Map<Boolean, List<Block>> wide =
                pictures.stream().collect(Collectors.partitioningBy(Chart.Scatter.class::isInstance));
        return Stream.concat(
                        Stream.of(gallery(wide.getOrDefault(false, List.of()))),
                        wide.getOrDefault(true, List.of()).stream())
                .toList();
    }

    private static Block gallery(List<Block> pictures) {
        return new Block.Group(Block.Arrangement.GALLERY, pictures);
    }

    private static Block histogram(Details.Bars bars) {
        Digits digits = Digits.forLevels(
                SHARE, bars.bars().stream().map(Details.Bar::share).toList());
        return new Chart.Columns(
                bars.label() + ": share of games",
                new Chart.Axes(bars.label(), "Games, %"),
                bars.width(),
                bars.bars().stream()
                        .map(bar -> Chart.Point.of(
                                (double) bar.from() + (bars.width() - 1) / 2.0, name(bars, bar), digits, bar.share()))
                        .toList());
    }

    private static String name(Details.Bars bars, Details.Bar bar) {
        return bar.from() + (bars.width() == 1 ? "" : " to " + (bar.from() + bars.width() - 1));
    }

    /** The columns of detail that belong in a summary. With {@code named}, each table says which cell it is of. */
    public static List<Block> headlines(CellResult cell, boolean named) {
        Details details = cell.details();
        if (details == null) {
            return List.of();
        }
        String prefix = named ? cell.label() + ". " : "";
        return details.tables().stream()
                .filter(DetailBlocks::isHeadline)
                .flatMap(table -> Stream.concat(
                        Stream.of(table(table, prefix + table.title(), cell.games(), Metric::headline)),
                        hung(PlotBlocks.of(table, prefix)).stream()))
                .toList();
    }

    private static List<Block> dice(Details details) {
        List<Block> blocks = new ArrayList<>();
        details.stories().stream()
                .map(Story::start)
                .filter(dice -> !dice.isEmpty())
                .findFirst()
                .ifPresent(dice -> blocks.add(new Block.Dice(
                        "The dice at the start. Faces run clockwise from the top; a dashed one is blank",
                        List.of(new Block.DiceSet("", dice)))));
        List<Block.DiceSet> builds = details.builds().stream()
                .filter(build -> !build.dice().isEmpty())
                .limit(BUILDS_DRAWN)
                .map(build -> new Block.DiceSet(
                        Numbers.grouped(build.games()) + " of " + Numbers.grouped(details.buildGames()) + " games; won "
                                + Digits.level(WINS, build.winRate()),
                        build.dice()))
                .toList();
        if (!builds.isEmpty()) {
            blocks.add(new Block.Dice(
                    "The most common dice at the end, with etched faces in blue. Their win rates are correlations",
                    builds));
        }
        return blocks;
    }

    private static boolean isHeadline(Details.Table table) {
        return table.legend().stream().anyMatch(Metric::headline);
    }

    private static String caption(Story story) {
        return switch (story.outcome()) {
                    case WIN -> "The first game won";
                    case LOSS -> "The first game lost";
                    case TIMEOUT -> "The first game not won, which ran out of turns";
                    case PLAYING -> "The start of a long game";
                }
                + " (game " + story.game() + ")";
    }

    private static Block table(Details.Table table, String title, long games, Predicate<Metric> wanted) {
        GridBuilder<Details.Row> grid =
                new GridBuilder<>(title, table.rows()).words(table.heading(), Details.Row::name);
        if (table.rows().stream().anyMatch(row -> row.games() != games)) {
            grid.numbers("Games", row -> Numbers.grouped(row.games()));
        }
        return grid.figures(table::figures, wanted).build();
    }
}
