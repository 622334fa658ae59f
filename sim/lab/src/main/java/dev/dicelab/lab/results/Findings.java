package dev.dicelab.lab.results;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a kind of experiment adds to its cells and comparisons. */
public sealed interface Findings {
    record OfRun() implements Findings {}

    /** The rules that were switched off, each in a cell of its own for each policy. */
    record OfAblation(List<Rule> rules) implements Findings {}

    record OfCards(List<String> policies, List<CardWorth> cards) implements Findings {}

    /** A card against a dud, under each policy. */
    record CardWorth(String card, List<Comparison> byPolicy, boolean disagreement) {}

    /** The cells are the grid, with the last axis changing fastest. */
    record OfSweep(List<SweptAxis> axes, List<Slope> slopes, List<Pooled> pooled) implements Findings {
        /** Which value of each axis a cell has. */
        public List<Integer> positions(int cell) {
            return positions(axes.stream().map(axis -> axis.labels().size()).toList(), cell);
        }

        /** The same, from the lengths of the axes. */
        public static List<Integer> positions(List<Integer> sizes, int cell) {
            Integer[] positions = new Integer[sizes.size()];
            int rest = cell;
            for (int axis = positions.length - 1; axis >= 0; axis--) {
                positions[axis] = rest % sizes.get(axis);
                rest /= sizes.get(axis);
            }
            return List.of(positions);
        }
    }

    /** An axis with its values in words and, if they are all numbers, as numbers. */
    record SweptAxis(String path, List<String> labels, List<Double> numbers) {}

    /** The change in each metric for one more of a setting. */
    record Slope(String path, List<Figure> metrics) {}

    /** The cells that have these values of the other axes, taken together. */
    record Pooled(String over, String label, Map<String, Node> set, List<Figure> metrics) {}

    /**
     * The first cell has the chosen settings and the second, if there is one, the files' own; both on the fresh seed.
     *
     * @param set the chosen value of every setting that was free
     * @param goal the metric that was to be made high or low, in words; empty if none
     * @param files the change, as files to save
     */
    record OfTune(
            Map<String, Node> set,
            boolean reached,
            List<TargetOutcome> targets,
            String goal,
            String confirmSeed,
            int tried,
            int invalid,
            List<SavedFile> files)
            implements Findings {}

    /** A target as it was written, the band that counts as reaching it, and how the confirming run stands to that. */
    record TargetOutcome(String text, double low, double high, Figure measured, boolean reached) {}

    record SavedFile(String purpose, String content) {}

    /** Players in the order given; each pairing is there both ways round. */
    record OfTournament(List<Standing> standings, List<Pairing> pairings) implements Findings {}

    record Standing(String policy, Estimate rating) {}

    /** The share of their games, from both seats, that a policy wins against another. */
    record Pairing(String policy, String against, Estimate winRate, Verdict.Call call) {}

    /**
     * Exact answers besides the one cell's figures.
     *
     * @param position as it was described; empty, and without advice, if none was
     */
    record OfSolve(
            List<String> seats,
            List<Solution.Banking> banking,
            Map<String, Node> position,
            Solution.@Nullable Advice advice)
            implements Findings {}

    /**
     * A charter's verdicts.
     *
     * @param errorRate the most that the chance of any wrong verdict on a sampled figure can be
     * @param budget the most games that a clause could play
     * @param clauses the description of each, by id
     * @param unchecked the ids of those that are for none of these prototypes
     */
    record OfCheck(
            String charter,
            double errorRate,
            long budget,
            Map<String, String> clauses,
            List<String> unchecked,
            List<Ruling> rulings)
            implements Findings {
        public boolean has(Ruling.Call call) {
            return rulings.stream().anyMatch(ruling -> ruling.call() == call);
        }
    }
}
