package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import dev.dicelab.reports.answers.BandText;
import dev.dicelab.reports.answers.Lineup;
import dev.dicelab.reports.answers.Phrases;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One player's table of the variants: the figure, how it differs from the baseline's, and what each player makes of that.
 *
 * @param players all who played these variants, this one among them
 * @param metric what the table is about
 * @param band null unless there is one for this game
 */
public record Standings(
        Lineup lineup,
        List<Lineup> players,
        Metric metric,
        @Nullable WinBand band) {
    /** The first player's table has the verdicts of so many players. With more, each has its own only. */
    private static final int MOST_SIDE_BY_SIDE = 3;

    /** The words for a variant that helps the player, for one that does the opposite, and for what they are held against. */
    public record Sides(String up, String down, String baseline) {
        public static Sides ofDifficulty(Lineup lineup) {
            return new Sides("easier", "harder", lineup.name(lineup.baseline()));
        }
    }

    /** The columns that {@code names} adds say which variant a row is. */
    public Block table(List<CellResult> rows, UnaryOperator<GridBuilder<CellResult>> names, Sides sides) {
        List<Comparison> compared =
                rows.stream().flatMap(cell -> lineup.comparison(cell).stream()).toList();
        GridBuilder<CellResult> grid = names.apply(new GridBuilder<>(caption(compared, sides.baseline()), rows));
        Metric winRate = lineup.winRate();
        Set<Metric> deciding = new LinkedHashSet<>();
        compared.forEach(comparison -> deciding.add(decider(comparison, lineup)));
        WinBand banded = BandText.forPlayer(band, lineup, players);
        boolean leads = metric.equals(lineup.measure()) || deciding.contains(winRate) || banded != null;
        if (leads) {
            grid.estimates(
                    rows.stream().allMatch(CellResult::isLearnt) ? winRate.label() + " (a floor)" : winRate.label(),
                    winRate,
                    CellResult::winRate);
        }
        if (banded != null) {
            grid.words("Band", cell -> place(cell.winRate(), banded))
                    .ranked(cell -> cell.winRate().value());
        }
        if (deciding.remove(winRate)) {
            changes(grid, compared, winRate);
        }
        for (Metric other : deciding) {
            ExperimentBlocks.figures(grid, rows, other::matches);
            changes(grid, compared, other);
        }
        verdicts(grid, sides);
        if (!Lineup.isSecondOpinion(players)) {
            ExperimentBlocks.figures(
                    grid,
                    rows,
                    each -> each.headline()
                            && !(leads && each.matches(winRate))
                            && deciding.stream().noneMatch(each::matches));
        }
        boolean byMargin = deciding.stream().anyMatch(each -> each.name().equals(Metric.MARGIN));
        String unit = lineup.baseline().labels().marginUnit();
        return grid.footnote(Stream.of(
                                byMargin
                                        ? "Where nearly all games are won, or lost, the verdict goes by the margin: how far ahead the"
                                                + " player ends" + (unit == null ? "." : ", in " + unit + ".")
                                        : "",
                                banded == null
                                        ? ""
                                        : "The band is the " + Phrases.band(banded) + " of wins that "
                                                + banded.charter() + " asks for.",
                                Calls.footnote(compared.stream()
                                        .map(each -> each.verdict(
                                                decider(each, lineup).name()))))
                        .filter(note -> !note.isEmpty())
                        .collect(Collectors.joining(" ")))
                .build();
    }

    private String caption(List<Comparison> compared, String baselineName) {
        if (compared.isEmpty()) {
            return "";
        }
        CellResult against = compared.get(0).against();
        return (players.size() > 1 ? lineup.speaker().title() + ", against " : "Against ")
                + (lineup.hasOwnBaseline() ? baselineName : against.label())
                + ", on the same games";
    }

    /** A player against the game is judged by the win rate, or at a ceiling by the margin. */
    private Metric decider(Comparison comparison, Lineup player) {
        String name =
                isOfDifficulty() || !comparison.cell().has(metric.name()) ? comparison.decidingMetric() : metric.name();
        return player.baseline().metric(name).metric();
    }

    private boolean isOfDifficulty() {
        return lineup.speaker().isSolo() && metric.equals(lineup.measure());
    }

    private void changes(GridBuilder<CellResult> grid, List<Comparison> compared, Metric of) {
        Function<Comparison, Optional<Estimate>> change =
                comparison -> decider(comparison, lineup).equals(of)
                        ? Optional.of(comparison.verdict(of.name()).estimate())
                        : Optional.empty();
        Digits digits = Digits.forDifferences(
                of, compared.stream().flatMap(change.andThen(Optional::stream)).toList());
        grid.numbers(
                        of.share() ? "Change, points" : "Change in " + Rough.lower(of),
                        cell -> lineup.comparison(cell)
                                .flatMap(change)
                                .map(digits::full)
                                .orElse(""))
                .ranked(cell -> lineup.comparison(cell)
                        .map(each -> each.verdict(decider(each, lineup).name())
                                .estimate()
                                .value())
                        .orElse(0.0));
    }

    private void verdicts(GridBuilder<CellResult> grid, Sides sides) {
        boolean beside = players.size() > 1
                && lineup.equals(players.get(0))
                && players.size() <= MOST_SIDE_BY_SIDE
                && players.stream().allMatch(Lineup::hasOwnBaseline);
        for (Lineup player : beside ? players : List.of(lineup)) {
            Function<CellResult, Optional<Comparison>> played =
                    cell -> player.named(lineup.name(cell)).flatMap(player::comparison);
            Function<Comparison, Verdict> verdict =
                    comparison -> comparison.verdict(decider(comparison, player).name());
            boolean worded = isOfDifficulty() && player.hasOwnBaseline();
            grid.words(
                            beside
                                    ? "For " + shortName(player)
                                    : worded ? "Verdict" : "Verdict on " + Rough.lower(metric),
                            cell -> played.apply(cell)
                                    .map(comparison -> word(
                                                    comparison, verdict.apply(comparison), worded ? sides : null)
                                            + (player.equals(lineup) ? Calls.star(verdict.apply(comparison)) : ""))
                                    .orElse(player.named(lineup.name(cell)).isEmpty() ? "not tried" : ""))
                    .ranked(cell -> played.apply(cell)
                            .map(verdict)
                            .map(each -> Calls.rank(each.call()))
                            .orElse(0.0));
        }
    }

    private String shortName(Lineup player) {
        return Lineup.isSecondOpinion(players)
                ? player.speaker().name().replaceFirst("^the ", "")
                : player.baseline().player();
    }

    private static String word(Comparison comparison, Verdict verdict, @Nullable Sides sides) {
        if (comparison.identical()) {
            return "the same";
        }
        return sides == null || verdict.call() == Verdict.Call.UNCLEAR
                ? Setting.word(verdict.call())
                : verdict.call() == Verdict.Call.HIGHER ? sides.up() : sides.down();
    }

    private static String place(Estimate winRate, WinBand band) {
        return switch (band.place(winRate)) {
            case INSIDE -> "in";
            case UNCLEAR -> "near an edge";
            case OUTSIDE -> winRate.value() > band.max() ? "above" : "below";
        };
    }
}
