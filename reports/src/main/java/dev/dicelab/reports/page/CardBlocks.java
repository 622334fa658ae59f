package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.Opinion;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lays out the worth of cards. */
final class CardBlocks {
    private CardBlocks() {}

    static List<Block> of(ExperimentResult experiment, Findings.OfCards cards) {
        GridBuilder<Findings.CardWorth> grid = new GridBuilder<>(
                        "Win rate in points with one more copy, against one more card that does nothing", cards.cards())
                .words("Card", Findings.CardWorth::card);
        List<Block> blocks = new ArrayList<>();
        List<Block> charts = new ArrayList<>();
        for (int each = 0; each < cards.policies().size(); each++) {
            int policy = each;
            Function<Findings.CardWorth, Optional<Comparison>> played =
                    card -> card.byPolicy().stream().skip(policy).findFirst();
            grid.words(
                    cards.policies().get(policy),
                    card -> played.apply(card).map(CardBlocks::worth).orElse("not checked"));
            charts.addAll(ComparisonBlocks.forest(cards.cards().stream()
                    .flatMap(card -> played.apply(card).stream())
                    .toList()));
            if (experiment.opinion() == null) {
                blocks.add(answer(cards, policy));
            }
        }
        if (cards.policies().size() > 1) {
            grid.words("Policies", card -> card.disagreement() ? "disagree" : "");
        }
        blocks.add(grid.build());
        blocks.addAll(charts);
        blocks.add(ExperimentBlocks.allFigures(experiment));
        return blocks;
    }

    private static String worth(Comparison comparison) {
        String metric = comparison.decidingMetric();
        Verdict verdict = comparison.verdict(metric);
        return (metric.equals(Metric.MARGIN) ? "margin " : "")
                + Digits.difference(
                        comparison.cell().metric(metric).metric(),
                        verdict.difference().estimate()) + " " + Setting.word(verdict.call());
    }

    private static Block answer(Findings.OfCards cards, int policy) {
        Function<Opinion.Call, String> named = call -> {
            List<String> names = cards.cards().stream()
                    .filter(card ->
                            Opinion.Reading.of(card.byPolicy().get(policy)).call() == call)
                    .map(Findings.CardWorth::card)
                    .toList();
            return names.isEmpty() ? "none" : names.size() > 8 ? names.size() + " cards" : String.join(", ", names);
        };
        return new Block.Answer(
                "Under " + cards.policies().get(policy) + ", against a card that does nothing. Clearly better: "
                        + named.apply(Opinion.Call.EASIER) + ". Clearly worse: " + named.apply(Opinion.Call.HARDER)
                        + ". Cannot be told yet: " + named.apply(Opinion.Call.UNCLEAR) + ".");
    }
}
