package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.results.Story;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out what explains one cell. */
public final class DetailBlocks {
    private static final Metric SHARE = Metric.rate("share", "Share of games", 0);
    private static final Metric WINS = Metric.rate(Metric.WIN_RATE, "Win rate", 0);

    private static final int BUILDS_DRAWN = 4;

    private DetailBlocks() {}

    static Optional<Block> of(CellResult cell, boolean open) {
        Details details = cell.details();
        if (details == null) {
            return Optional.empty();
        }
        List<Block> blocks = new ArrayList<>();
        if (cell.isLearnt()) {
            blocks.add(new Block.Note(
                    "These tables describe the trainings that played, and their intervals leave out the luck of"
                            + " training. Another training may build and play otherwise."));
        }
        for (Details.Bars bars : details.distributions()) {
            blocks.add(new Block.Bars(bars.label() + ": share of games", bars.label(), bars));
            blocks.add(new Block.Fold(
                    bars.label() + " as numbers",
                    List.of(new GridBuilder<>("", bars.bars())
                            .words(
                                    bars.label(),
                                    bar -> bar.from()
                                            + (bars.width() == 1 ? "" : " to " + (bar.from() + bars.width() - 1)))
                            .numbers("Games", bar -> Numbers.grouped(bar.games()))
                            .estimates(SHARE, Details.Bar::share)
                            .build())));
        }
        Map<Boolean, List<Details.Table>> byPlots = details.tables().stream()
                .filter(table -> !table.rows().isEmpty())
                .collect(Collectors.partitioningBy(table -> !table.plots().isEmpty()));
        for (Details.Table table : byPlots.getOrDefault(true, List.of())) {
            if (!isHeadline(table)) {
                blocks.addAll(PlotBlocks.of(table, ""));
            }
            blocks.add(table(table, table.title(), cell.games(), metric -> true));
        }
        blocks.addAll(dice(details));
        details.stories().stream()
                .filter(story -> !story.scenes().isEmpty())
                .forEach(story -> blocks.add(new Block.Steps(caption(story), story)));
        byPlots.getOrDefault(false, List.of())
                .forEach(table -> blocks.add(table(table, table.title(), cell.games(), metric -> true)));
        if (!details.idleRules().isEmpty()) {
            blocks.add(new Block.Answer("Never decided: " + String.join(", ", details.idleRules()) + "."));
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
        return Optional.of(new Block.Fold("What explains " + cell.label(), blocks, open));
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
                        PlotBlocks.of(table, prefix).stream()))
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
