package dev.dicelab.lab.results;

import dev.dicelab.core.dice.piece.Odds;
import dev.dicelab.core.dice.piece.Roll;
import dev.dicelab.core.dice.piece.Rollable;
import dev.dicelab.core.dice.piece.Roller;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Intervals;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that {@code odds} found.
 *
 * @param samples one for each item
 */
public record OddsResults(
        String version, String command, List<Odds> items, List<Sample> samples, List<String> warnings) {
    public static final String SEED = "1";

    private static final int ROLLS = 10_000;

    /** A roll of very many dice is made less often. */
    private static final long MAX_DRAWS = 1_000_000;

    /**
     * Seeded rolls, to set beside the exact chances.
     *
     * @param counts by total; for a table or a rule, by the position of the row, with -1 for no outcome
     */
    public record Sample(long rolls, Map<Long, Long> counts) {
        /** The share of the rolls that gave one of these values. */
        public Estimate share(long from, long to) {
            long hits = counts.entrySet().stream()
                    .filter(count -> count.getKey() >= from && count.getKey() <= to)
                    .mapToLong(Map.Entry::getValue)
                    .sum();
            return Intervals.rate((double) hits, (double) rolls);
        }
    }

    /** Rolls each thing, whose exact odds are the item in the same place. */
    public static OddsResults sampling(String command, List<Rollable> things, List<Odds> items, List<String> warnings) {
        return new OddsResults(
                Results.productVersion(),
                command,
                items,
                things.stream().map(OddsResults::sample).toList(),
                warnings);
    }

    private static Sample sample(Rollable thing) {
        Roller roller = new Roller(Roller.Generator.DICELAB, SEED);
        Map<Long, Long> counts = new TreeMap<>();
        long made = 0;
        for (Iterator<Roll> rolls = roller.rolls(List.of(thing), ROLLS);
                rolls.hasNext() && roller.draws() < MAX_DRAWS;
                made++) {
            Roll roll = rolls.next();
            counts.merge(
                    roll.picked().isPresent()
                            ? roll.picked().getAsInt()
                            : roll.total().longValue(),
                    1L,
                    Long::sum);
        }
        return new Sample(made, counts);
    }
}
