package dev.dicelab.lab.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Names;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.stats.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** {@code cards}: one more copy of each card against one more dud, so that both decks are the same size. */
public final class Cards implements Experiment {
    private final Request request;
    private final List<String> cards;
    private final List<Cell> cells = new ArrayList<>();
    private final List<String> policies = new ArrayList<>();

    public Cards(Workshop workshop, Request request) {
        this.request = request;
        Reference prototype = request.prototype("cards");
        Workshop.Loaded loaded = workshop.load(prototype, request.changes())
                .requireMoves("dicelab knows none of its cards; sweep the number of copies in its settings");
        if (!(loaded.game() instanceof Carded deck) || deck.cards().isEmpty()) {
            throw prototype.error(loaded.input().label() + " has no cards"
                    + (loaded.game() instanceof Carded
                            ? ""
                            : ": the game " + loaded.gameName() + " lacks the ability Carded"));
        }
        cards = deck.cards();
        List<Recipe> recipes = request.recipes(workshop, prototype, Request.DEFAULT_POLICY, "random");
        for (Recipe recipe : recipes) {
            Cell dud = workshop.cell(recipe.varied(List.of(deck.oneDud()), "+1 dud"));
            if (cells.isEmpty()) {
                workshop.footprint().add(dud, recipes.size() * (cards.size() + 1L), false);
            }
            policies.add(dud.players());
            cells.add(dud);
            for (String card : cards) {
                cells.add(workshop.cell(recipe.varied(List.of(deck.oneMore(card)), "+1 " + card)));
            }
        }
    }

    @Override
    public List<String> measures() {
        return Trial.measures(cells);
    }

    @Override
    public ExperimentResult run(Runner runner) {
        String title =
                request.titleOr("What each card of " + cells.get(0).prototype().label() + " is worth");
        Trial trial = Trial.play(runner, request, cells, Trial.againstFirstOfEach(cards.size() + 1, cells));
        List<Findings.CardWorth> worth = new ArrayList<>();
        for (String card : cards) {
            int index = worth.size();
            List<Comparison> byPolicy = IntStream.range(0, policies.size())
                    .mapToObj(policy -> trial.comparisons.get(policy * cards.size() + index))
                    .toList();
            List<Verdict> heard = byPolicy.stream()
                    .filter(comparison -> !isLopsided(comparison.against())
                            || comparison.winRate().call() != Verdict.Call.UNCLEAR)
                    .map(Comparison::winRate)
                    .toList();
            boolean disagreement = heard.stream().anyMatch(a -> heard.stream().anyMatch(b -> disagree(a, b)));
            worth.add(new Findings.CardWorth(card, byPolicy, disagreement));
        }
        for (int policy = 0; policy < policies.size(); policy++) {
            if (isLopsided(trial.cells.get(policy * (cards.size() + 1)))) {
                trial.warnings.add("Policy " + policies.get(policy)
                        + " wins nearly all of its games or nearly none, so its win rate can hardly tell cards apart.");
            }
        }
        List<String> disputed = worth.stream()
                .filter(Findings.CardWorth::disagreement)
                .map(Findings.CardWorth::card)
                .toList();
        if (!disputed.isEmpty()) {
            trial.warnings.add(
                    "The policies disagree about " + Words.list(disputed, "and") + ": the worth depends on who plays.");
        }
        return trial.result("cards", title, new Findings.OfCards(Names.unique(policies), worth));
    }

    /** Near 0% or 100%, even a strong card moves the win rate little, and "unclear" is no opinion. */
    private static boolean isLopsided(CellResult cell) {
        return Math.abs(cell.metric(Metric.WIN_RATE).estimate().value() - 0.5) > 0.48;
    }

    /** Different verdicts alone are not enough: "unclear" may only mean too few games. */
    private static boolean disagree(Verdict a, Verdict b) {
        return a.call() != b.call()
                && a.difference().estimate().low() > b.difference().estimate().high();
    }
}
