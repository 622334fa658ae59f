package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.MoveTraits;
import dev.dicelab.lab.cell.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Picks a game of the cell to replay: of those that use the most of these cards, the one with the biggest turn, and then
 * the shortest.
 *
 * @param practice the games that the cell's player learns from
 */
public record Showing(List<String> cards, int practice, int games, String seed) implements Bout<Integer> {
    private record Seen(int game, int cards, long biggest, int turns) {}

    @Override
    public long cost() {
        return (long) practice + games;
    }

    @Override
    public Class<Integer> answer() {
        return Integer.class;
    }

    @Override
    public Integer play(Cell cell) {
        Drafted game = (Drafted) cell.moves();
        MoveTraits traits = game.newTraits();
        FightLog log = new FightLog(game.gauges());
        Set<String> used = new HashSet<>();
        List<Seen> seen = new ArrayList<>();
        Watcher watcher = new Watcher() {
            @Override
            public void chose(GameState state, int action) {
                log.chose(state, action);
                traits.card(state, action).filter(cards::contains).ifPresent(used::add);
            }

            @Override
            public void finished(GameState state, long index) {
                log.finished(state, index);
                seen.add(new Seen(
                        (int) index,
                        used.size(),
                        log.fights.stream()
                                .mapToLong(RealFights.Fought::biggest)
                                .max()
                                .orElse(0),
                        log.fights.stream().mapToInt(RealFights.Fought::turns).sum()));
                log.fights.clear();
                used.clear();
            }
        };
        cell.watch(watcher, seed, 0, games);
        return Collections.min(
                        seen,
                        Comparator.comparing((Seen each) -> -each.cards())
                                .thenComparing(each -> -each.biggest())
                                .thenComparing(Seen::turns))
                .game();
    }
}
