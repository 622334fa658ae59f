package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Lays out the worth of cards. */
final class CardBlocks {
    private CardBlocks() {}

    static List<Block> of(ExperimentResult experiment, Findings.OfCards cards) {
        Metric winRate = experiment.cells().get(0).metrics().get(0).metric();
        GridBuilder<Findings.CardWorth> grid = new GridBuilder<>(
                        "Win rate in points with one more copy, against one more card that does nothing", cards.cards())
                .words("Card", Findings.CardWorth::card);
        List<Block> charts = new ArrayList<>();
        IntStream.range(0, cards.policies().size()).forEach(policy -> {
            grid.words(cards.policies().get(policy), card -> {
                Verdict verdict = card.byPolicy().get(policy).winRate();
                return Digits.difference(winRate, verdict.difference().estimate()) + " " + Setting.word(verdict.call());
            });
            charts.addAll(ComparisonBlocks.forest(cards.cards().stream()
                    .map(card -> card.byPolicy().get(policy))
                    .toList()));
        });
        if (cards.policies().size() > 1) {
            grid.words("Policies", card -> card.disagreement() ? "disagree" : "");
        }
        List<Block> blocks = new ArrayList<>();
        IntStream.range(0, cards.policies().size()).forEach(policy -> blocks.add(answer(cards, policy)));
        blocks.add(grid.build());
        blocks.addAll(charts);
        blocks.add(ExperimentBlocks.allFigures(experiment));
        return blocks;
    }

    private static Block answer(Findings.OfCards cards, int policy) {
        Function<Verdict.Call, String> named = call -> {
            List<String> names = cards.cards().stream()
                    .filter(card -> card.byPolicy().get(policy).winRate().call() == call)
                    .map(Findings.CardWorth::card)
                    .toList();
            return names.isEmpty() ? "none" : names.size() > 8 ? names.size() + " cards" : String.join(", ", names);
        };
        return new Block.Answer(
                "Under " + cards.policies().get(policy) + ", against a card that does nothing. Clearly better: "
                        + named.apply(Verdict.Call.HIGHER) + ". Clearly worse: " + named.apply(Verdict.Call.LOWER)
                        + ". Cannot be told yet: " + named.apply(Verdict.Call.UNCLEAR) + ".");
    }
}
