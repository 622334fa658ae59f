package dev.dicelab.core.hunt;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The scale on which builds are compared. A build's <i>swing</i> is the HP that it takes from enemies in a
 * {@link Gauges#spar sparring fight}, less what the hero's own loss is worth. Unlike a win rate it has no ceiling, and
 * plain cards add up on it.
 *
 * @param hpWorth what one of the hero's HP counts as
 */
public record Yardstick(int turns, double hpWorth) {
    private static final Yardstick FIRST_GUESS = new Yardstick(8, 1);
    private static final int FEWEST_TURNS = 6;
    private static final int MOST_TURNS = 20;
    private static final int GAMES = 200;

    /**
     * Has a player learn the game and play it. Sparring then lasts a quarter longer than nine in ten of those fights, so that a slow build has time to show. The hero's
     * HP are together worth what is dealt in one, but never less than the enemies' are.
     */
    public static Yardstick of(Drafted game, int practice, long seed) {
        Leanings leanings = new Practice(game, FIRST_GUESS, Set.of()).master(List.of(), practice, seed);
        Hunter hunter = new Hunter(game, Set.of());
        hunter.adopt(leanings);
        Gauges gauges = game.gauges();
        GameState state = game.newState();
        RandomStream luck = new RandomStream("yardstick");
        List<Integer> lengths = new ArrayList<>();
        long dealt = 0;
        for (int i = 0; i < games(practice) - practice; i++) {
            luck.start(Seeds.game(~seed, i));
            state.start(luck.nextLong());
            while (state.outcome() == Outcome.PLAYING) {
                int turn = gauges.turn(state);
                state.apply(hunter.choose(state, luck));
                if (turn > 0 && (state.outcome() != Outcome.PLAYING || gauges.turn(state) < turn)) {
                    lengths.add(turn);
                }
            }
            dealt += gauges.dealt(state);
        }
        Collections.sort(lengths);
        int usual = lengths.isEmpty() ? 0 : lengths.get(lengths.size() * 9 / 10);
        double worth = (double) dealt / Math.max(1, lengths.size()) / gauges.heroHp();
        int turns = Math.max(FEWEST_TURNS, Math.min(MOST_TURNS, usual + (usual + 2) / 4));
        return new Yardstick(Math.min(turns, gauges.mostTurns()), Math.max(1, Math.rint(10 * worth) / 10));
    }

    /** How many games {@link #of} plays. */
    public static int games(int practice) {
        return practice + Math.min(GAMES, practice);
    }

    public double swing(Gauges gauges, View view) {
        return (double) gauges.dealt(view) - hpWorth * (double) gauges.lost(view);
    }
}
