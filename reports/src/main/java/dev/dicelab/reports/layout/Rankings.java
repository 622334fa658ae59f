package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.prose.PairText;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.answers.BandText;
import dev.dicelab.reports.answers.ExpertText;
import dev.dicelab.reports.answers.Lineup;
import dev.dicelab.reports.answers.RankingText;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Variants that have no order of their own, ranked: those of a run, and the choices of a sweep. */
public final class Rankings {
    /** Further players have their sentences above their tables. */
    private static final int MOST_ANSWERS = 4;

    private Rankings() {}

    /** With a band, they end by saying which variants are in it for the first player. */
    public static List<String> answers(ExperimentResult experiment, List<Lineup> players, @Nullable WinBand band) {
        List<String> answers = new ArrayList<>(answers(experiment, players));
        if (band != null) {
            answers.add(players.get(0).speaker().opening() + BandText.count(players.get(0), band) + ".");
        }
        return answers;
    }

    private static List<String> answers(ExperimentResult experiment, List<Lineup> players) {
        Lineup first = players.get(0);
        if (first.cells().size() == 2 && Lineup.isSecondOpinion(players)) {
            return experiment.findings().stream()
                    .filter(finding -> finding.against().equals(first.baseline().id()))
                    .map(Finding::text)
                    .toList();
        }
        return first.cells().size() == 2 && players.size() == 1
                ? List.of(PairText.of(first.comparison(first.cells().get(1)).orElseThrow()))
                : spoken(players, Rankings::sentence, ExpertText.Terms.ofVariants(first));
    }

    /** The script's sentence and what the expert makes of it, or else a sentence for each player. */
    public static List<String> spoken(List<Lineup> players, Function<Lineup, String> sentence, ExpertText.Terms terms) {
        return Lineup.isSecondOpinion(players)
                ? List.of(sentence.apply(players.get(0)), ExpertText.of(players.get(0), players.get(1), terms))
                : each(players, sentence);
    }

    public static String sentence(Lineup lineup) {
        return RankingText.variants(lineup, lineup.focus()) + lineup.steady();
    }

    /** A sentence for each of the first players. One that would only repeat the first says so. */
    public static List<String> each(List<Lineup> players, Function<Lineup, String> sentence) {
        Function<Lineup, String> claim = player ->
                sentence.apply(player).substring(player.speaker().opening().length());
        int more = players.size() - MOST_ANSWERS;
        return Stream.concat(
                        players.stream()
                                .limit(MOST_ANSWERS)
                                .map(player -> !player.equals(players.get(0))
                                                && claim.apply(player).equals(claim.apply(players.get(0)))
                                        ? player.speaker().opening() + "the same holds."
                                        : sentence.apply(player)),
                        Stream.of("For " + (more == 1 ? "one more player" : more + " more players")
                                        + ", the answer may differ: see the tables.")
                                .filter(note -> more > 0))
                .toList();
    }

    /** A tab for each player. Those whom the answers leave out have their sentence at its top. */
    public static List<Block> tabs(
            List<Lineup> players, Function<Lineup, String> sentence, Function<Lineup, List<Block>> blocks) {
        List<Block.Tab> tabs = new ArrayList<>();
        for (Lineup player : players) {
            List<Block> own = new ArrayList<>(blocks.apply(player));
            if (tabs.size() >= MOST_ANSWERS) {
                own.add(0, new Block.Answer(sentence.apply(player)));
            }
            tabs.add(new Block.Tab(player.speaker().title(), own));
        }
        return Block.Switch.of(tabs);
    }

    /** What a chart of all the players shows: the metric that each of them goes by, or else the win rate. */
    public static Metric shared(List<Lineup> players, Function<Lineup, Metric> own) {
        List<Metric> metrics = players.stream().map(own).distinct().toList();
        return metrics.size() == 1 ? metrics.get(0) : players.get(0).winRate();
    }

    public static Chart picture(List<Lineup> players, @Nullable WinBand band) {
        Lineup first = players.get(0);
        Metric metric = shared(players, Lineup::focus);
        return LineupCharts.levels(players, Lineup.ranked(first.cells(), metric), first::name, "Variant", metric, band);
    }

    public static List<Block> tables(List<Lineup> players, @Nullable WinBand band) {
        return tabs(players, Rankings::sentence, player -> {
            Metric metric = player.focus();
            List<CellResult> ranked = Lineup.ranked(player.cells(), metric);
            List<Block> blocks = new ArrayList<>();
            blocks.add(new Standings(player, players, metric, band)
                    .table(ranked, grid -> grid.words("Variant", player::name), Standings.Sides.ofDifficulty(player)));
            if (ranked.size() > 2 && player.hasOwnBaseline()) {
                blocks.addAll(LineupCharts.changes(
                        player,
                        ranked,
                        player::name,
                        "Variant",
                        metric,
                        "Change from " + player.name(player.baseline())));
            }
            return blocks;
        });
    }
}
