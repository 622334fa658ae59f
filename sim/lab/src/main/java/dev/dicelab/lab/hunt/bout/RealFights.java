package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** How some games went by the real rules. A game of a run has several fights. */
public record RealFights(int games, int wins, List<Fought> fights) {
    /**
     * One fight.
     *
     * @param fight its place in a run, from 0
     * @param biggest the most HP that enemies lost in one turn of it
     */
    public record Fought(int fight, int turns, boolean won, long dealt, long biggest) {}

    static RealFights play(Drafted game, Player player, int games, long seed) {
        GameState state = game.newState();
        RandomStream luck = new RandomStream("hunter");
        FightLog log = new FightLog(game.gauges());
        int wins = 0;
        for (int i = 0; i < games; i++) {
            luck.start(Seeds.game(seed, i));
            state.start(Seeds.game(seed, i));
            while (state.outcome() == Outcome.PLAYING) {
                int action = player.choose(state, luck);
                log.chose(state, action);
                state.apply(action);
            }
            log.finished(state, i);
            wins += state.outcome() == Outcome.WIN ? 1 : 0;
        }
        return new RealFights(games, wins, log.fights);
    }

    /** With just one fight of each game. */
    public RealFights only(int fight) {
        return new RealFights(
                games,
                wins,
                fights.stream().filter(each -> each.fight() == fight).toList());
    }

    /** Of no fights it is 0. */
    public double median(ToDoubleFunction<Fought> figure) {
        return fights.stream()
                .mapToDouble(figure)
                .sorted()
                .skip(fights.size() / 2)
                .findFirst()
                .orElse(0);
    }

    public long count(Predicate<Fought> test) {
        return fights.stream().filter(test).count();
    }
}
