package dev.dicelab.lab.results;

import dev.dicelab.core.dice.piece.Odds;
import dev.dicelab.core.dice.piece.Roll;
import dev.dicelab.core.dice.piece.Rollable;
import dev.dicelab.core.dice.piece.Roller;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** All that {@code odds} found. */
public record OddsResult(String kind, List<OddsItem> items, List<String> warnings) {
    public static final String KIND = "odds";
    private static final String SEED = "1";
    private static final int ROLLS = 10_000;

    /** A roll of very many dice is made less often. */
    private static final long MAX_DRAWS = 1_000_000;

    /** Rolls each thing, whose exact odds are the item in the same place. */
    public static OddsResult sampling(List<Rollable> things, List<Odds> odds, List<String> warnings) {
        return new OddsResult(
                KIND,
                IntStream.range(0, things.size())
                        .mapToObj(i -> OddsItem.of(odds.get(i), sample(things.get(i))))
                        .toList(),
                warnings);
    }

    public List<Odds> odds() {
        return items.stream().map(OddsItem::odds).toList();
    }

    private static OddsItem.Sample sample(Rollable thing) {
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
        return new OddsItem.Sample(SEED, made, counts);
    }
}
