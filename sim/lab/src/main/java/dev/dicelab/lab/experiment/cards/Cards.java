package dev.dicelab.lab.experiment.cards;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.CellNames;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.Trial;
import dev.dicelab.lab.experiment.cards.CardsResult.CardWorth;
import dev.dicelab.lab.experiment.opinion.SecondOpinion;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code cards}: one more copy of each card against one more dud, so that both decks are the same size. */
public final class Cards extends Experiment {

    public static final ExperimentKind KIND = ExperimentKind.of(
            "cards",
            "What one more copy of each card of this prototype is worth.",
            written -> new Cards(written.factory(), written.request()));

    private final List<String> cards;
    private final Map<String, Double> costs = new HashMap<>();
    private final SecondOpinion opinion;

    public Cards(CellFactory factory, Request request) {
        super(KIND, request);
        Reference prototype = request.prototype(KIND.name());
        LoadedPrototype loaded = factory.load(prototype, request.changes());
        Game game = loaded.requireMoves("dicelab knows none of its cards; sweep the number of copies in its settings");
        if (!(game instanceof Carded deck) || deck.cards().isEmpty()) {
            throw prototype.error(loaded.input().label() + " has no cards"
                    + (game instanceof Carded ? "" : ": the game " + loaded.gameName() + " lacks the ability Carded"));
        }
        cards = deck.cards();
        cards.forEach(card -> deck.fixedCost(card).ifPresent(cost -> costs.put(card, cost)));
        List<Change> additions = Stream.concat(
                        Stream.of(deck.oneDud()), cards.stream().map(deck::oneMore))
                .toList();
        BiFunction<Recipe, Integer, Recipe> variant = (recipe, cell) ->
                recipe.varied(List.of(additions.get(cell)), "+1 " + (cell == 0 ? "dud" : cards.get(cell - 1)));
        List<Recipe> recipes = request.firstOpinions(factory, prototype);
        for (Recipe recipe : recipes) {
            Cell dud = factory.cell(variant.apply(recipe, 0));
            if (cells.isEmpty()) {
                factory.footprint().add(dud, recipes.size() * (cards.size() + 1L), false);
            }
            cells.add(dud);
            IntStream.rangeClosed(1, cards.size())
                    .forEach(cell -> cells.add(factory.cell(variant.apply(recipe, cell))));
        }
        Optional<Recipe> expert = request.expert(factory, prototype);
        opinion = new SecondOpinion(factory, request, cell -> expert.map(recipe -> variant.apply(recipe, cell)));
    }

    @Override
    public ExperimentResult run(Runner runner) {
        String title =
                request.titleOr("What each card of " + cells.get(0).prototype().label() + " is worth");
        Trial trial = Trial.play(runner, request, cells, Trial.againstFirstOfEach(cards.size() + 1, cells));
        List<String> policies = IntStream.iterate(0, dud -> dud < cells.size(), dud -> dud + cards.size() + 1)
                .mapToObj(
                        dud -> String.join(" vs ", trial.cells.get(dud).labels().policies()))
                .toList();
        List<CardWorth> worth = new ArrayList<>();
        for (String card : cards) {
            int index = worth.size();
            List<Comparison> byPolicy = IntStream.range(0, policies.size())
                    .mapToObj(policy -> trial.comparisons.get(policy * cards.size() + index))
                    .toList();
            boolean disagreement =
                    byPolicy.stream().anyMatch(a -> byPolicy.stream().anyMatch(b -> disagree(a, b)));
            worth.add(new CardWorth(card, costs.get(card), byPolicy, disagreement));
        }
        List<String> disputed = worth.stream()
                .filter(CardWorth::disagreement)
                .map(CardWorth::card)
                .toList();
        if (!disputed.isEmpty()) {
            trial.warnings.add(
                    "The players disagree about " + Words.list(disputed, "and") + ": the worth depends on who plays.");
        }
        ExperimentResult result = opinion.add(
                runner,
                trial,
                SecondOpinion.extremes(trial),
                KIND.name(),
                title,
                new CardsResult(CellNames.unique(policies), worth));
        return !result.hasSecondOpinion()
                ? result
                : result.with(new CardsResult(
                        List.of(policies.get(0), Recipe.EXPERT),
                        worth.stream().map(card -> checked(card, result)).toList()));
    }

    private static CardWorth checked(CardWorth card, ExperimentResult result) {
        return result.findings().stream()
                .filter(finding -> finding.cell().equals(card.worth().get(0).cell()))
                .findFirst()
                .map(finding -> new CardWorth(
                        card.card(),
                        card.cost(),
                        List.of(result.comparisonOf(finding.cell()), result.comparisonOf(finding.expertCell())),
                        finding.verdict() == Finding.Call.DEPENDS_ON_PLAYER))
                .orElse(card);
    }

    /** Different verdicts alone are not enough: "unclear" may only mean too few games, or a ceiling. */
    private static boolean disagree(Comparison one, Comparison other) {
        Verdict a = one.verdict(one.decidingMetric());
        Verdict b = other.verdict(other.decidingMetric());
        return a.call() != b.call()
                && (a.call() == b.call().opposite()
                        || (one.decidingMetric().equals(other.decidingMetric())
                                && a.estimate().low() > b.estimate().high()));
    }
}
