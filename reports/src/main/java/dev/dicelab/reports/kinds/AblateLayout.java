package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.lab.experiment.ablate.AblationResult;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.answers.BandText;
import dev.dicelab.reports.answers.ExpertText;
import dev.dicelab.reports.answers.Lineup;
import dev.dicelab.reports.answers.RankingText;
import dev.dicelab.reports.layout.Account;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.layout.LineupCharts;
import dev.dicelab.reports.layout.Rankings;
import dev.dicelab.reports.layout.Standings;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out the worth of rules, from the one that matters most. */
record AblateLayout(ExperimentResult experiment, AblationResult ablation) implements ExperimentLayout {
    static final Kind<AblationResult> KIND = new Kind<>("ablate", AblationResult.class, AblateLayout::new, List.of());

    private static ExpertText.Terms terms(String baseline) {
        return new ExpertText.Terms(
                name -> (name.equals(baseline) ? "in " : "without ") + name,
                rules -> "the game easier without " + each(rules),
                rules -> "the game harder without " + each(rules),
                "",
                "no rule that clearly matters");
    }

    private static String each(String rules) {
        return rules.contains(" and ") ? "each of " + rules : rules;
    }

    @Override
    public Account account(@Nullable WinBand given) {
        List<Lineup> players = Lineup.inTurn(
                experiment,
                Stream.concat(
                                Stream.of(experiment.cells().get(0).labels().prototype()),
                                ablation.rules().stream().map(Rule::name))
                        .toList());
        Lineup first = players.get(0);
        WinBand band = BandText.forGame(given, first);
        List<Block> evidence = new ArrayList<>(Rankings.tabs(players, RankingText::rules, player -> {
            List<Block> blocks = new ArrayList<>();
            blocks.add(new Standings(player, players, player.measure(), band)
                    .table(
                            order(player),
                            grid -> grid.words("Variant", cell -> row(player, cell)),
                            Standings.Sides.ofDifficulty(player)));
            blocks.addAll(LineupCharts.changes(
                    player,
                    order(player),
                    cell -> row(player, cell),
                    "Rule",
                    player.measure(),
                    "What the loss of each rule does"));
            return blocks;
        }));
        evidence.add(new Block.Fold(
                "What the rules say",
                List.of(new GridBuilder<>("", ablation.rules())
                        .words("Rule", Rule::name)
                        .words("Key", Rule::path)
                        .words("Meaning", Rule::sentence)
                        .build())));
        Metric metric = Rankings.shared(players, Lineup::measure);
        return ExperimentBlocks.around(
                experiment,
                experiment.seed(),
                Rankings.spoken(players, RankingText::rules, terms(first.name(first.baseline()))),
                List.of(LineupCharts.levels(players, order(first), cell -> row(first, cell), "Rule", metric, band)),
                evidence);
    }

    private static List<CellResult> order(Lineup player) {
        return Stream.concat(Stream.of(player.baseline()), RankingText.byWeight(player).stream())
                .toList();
    }

    private static String row(Lineup player, CellResult cell) {
        return (cell.id().equals(player.baseline().id()) ? "" : "no ") + player.name(cell);
    }
}
