package dev.dicelab.lab.results;

import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.Map;

/**
 * The best deck that a hunt found of one way to play.
 *
 * @param pace from 0 for a deck that deals its damage early, to 3 for one that deals it late
 * @param guard from 0 for a deck that takes all that comes, to 3 for one that stops most of it
 * @param winRate in the real game
 */
public record Style(
        int pace,
        int guard,
        @OneLine Map<String, Integer> deck,
        @OneLine Estimate swing,
        @OneLine Estimate winRate) {
    public static final List<String> PACES = List.of("early", "steady", "growing", "late");
    public static final List<String> GUARDS = List.of("open", "light", "guarded", "walled");

    public String name() {
        return PACES.get(pace) + ", " + GUARDS.get(guard);
    }
}
