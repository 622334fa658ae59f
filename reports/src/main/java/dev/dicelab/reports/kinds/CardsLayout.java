package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.cards.CardsResult;
import dev.dicelab.lab.experiment.cards.CardsResult.CardWorth;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Finding.Call;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Verdict;
import dev.dicelab.reports.changes.FigureChangeBlocks;
import dev.dicelab.reports.layout.ComparisonBlocks;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lays out the worth of cards. */
record CardsLayout(ExperimentResult experiment, CardsResult cards) implements ExperimentLayout {
    static final Kind<CardsResult> KIND = new Kind<>("cards", CardsResult.class, CardsLayout::new, List.of());

    @Override
    public List<Block> blocks(@Nullable WinBand band) {

        GridBuilder<CardWorth> grid = new GridBuilder<>(
                        "Win rate in points with one more copy, against one more card that does nothing", cards.cards())
                .words("Card", CardWorth::card);
        List<Block> blocks = new ArrayList<>();
        Map<String, Comparison> comparisons = experiment.comparisons().stream()
                .collect(Collectors.toMap(each -> each.cell().id(), each -> each));
        List<Block> charts = new ArrayList<>();
        for (int each = 0; each < cards.policies().size(); each++) {
            int policy = each;
            Function<CardWorth, Optional<Comparison>> played = card -> card.worth().stream()
                    .skip(policy)
                    .findFirst()
                    .map(worth ->
                            Optional.ofNullable(comparisons.get(worth.cell())).orElseThrow());
            grid.words(
                    cards.policies().get(policy),
                    card -> played.apply(card).map(CardsLayout::worth).orElse("not checked"));
            charts.addAll(ComparisonBlocks.forest(cards.cards().stream()
                    .flatMap(card -> played.apply(card).stream())
                    .toList()));
            if (!experiment.hasSecondOpinion()) {
                blocks.add(answer(cards.policies().get(policy), played));
            }
        }
        if (cards.policies().size() > 1) {
            grid.words("Policies", card -> card.disagreement() ? "disagree" : "");
        }
        blocks.add(grid.build());
        blocks.addAll(charts);
        return ExperimentBlocks.around(experiment, experiment.seed(), blocks);
    }

    private static String worth(Comparison comparison) {
        String metric = comparison.decidingMetric();
        Verdict verdict = comparison.verdict(metric);
        return (metric.equals(Metric.MARGIN) ? "margin " : "")
                + Digits.difference(comparison.cell().metric(metric).metric(), verdict.estimate()) + " "
                + Setting.word(verdict.call());
    }

    private Block answer(String policy, Function<CardWorth, Optional<Comparison>> played) {
        Function<Call, String> named = call -> {
            List<String> names = cards.cards().stream()
                    .filter(card -> Call.of(played.apply(card).orElseThrow()) == call)
                    .map(CardWorth::card)
                    .toList();
            return names.isEmpty() ? "none" : names.size() > 8 ? names.size() + " cards" : String.join(", ", names);
        };
        return new Block.Answer("Under " + policy + ", against a card that does nothing. Clearly better: "
                + named.apply(Call.EASIER) + ". Clearly worse: " + named.apply(Call.HARDER)
                + ". Cannot be told yet: " + named.apply(Call.UNCLEAR) + ".");
    }

    /** What one more copy of a card is worth is a difference between cells. */
    @Override
    public Changes since(ExperimentResult earlier) {
        return new Changes(
                List.of(),
                new FigureChangeBlocks().withDifferences(earlier, experiment).withCells(earlier, experiment, true));
    }
}
