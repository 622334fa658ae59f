package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.batch.PlayLoop;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.LoopSeeker;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.lab.cell.Cell;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Has a {@link LoopSeeker} play a build by the real rules. These are the very games that {@code replay} shows for the
 * seed.
 *
 * @param suspects if there is a loop, each of these is made a dud in turn, and stays one if there still is a loop
 */
public record LoopSearch(Build build, List<String> without, List<String> suspects, Aim aim, int games, String seed)
        implements Bout<LoopSearch.Found> {

    public enum Aim {
        /** It stops at the first loop. */
        ANY,
        /** It plays all its games to their end, and picks the one that shows a loop best. */
        COUNT
    }

    /**
     * In how many games there was a loop.
     *
     * @param fault the game's own words, where passives set each other off and no move repeats
     * @param needed the suspects that it cannot do without
     */
    public record Found(int hits, int game, LoopSeeker.Loop loop, String fault, List<String> needed) {
        static final Found NONE = new Found(0, 0, new LoopSeeker.Loop(List.of(), List.of(), List.of()), "", List.of());
    }

    @Override
    public long cost() {
        return games * (1L + suspects.size());
    }

    @Override
    public Class<Found> answer() {
        return Found.class;
    }

    @Override
    public Found play(Cell cell) {
        Found found = search(cell, build);
        if (found.hits() == 0) {
            return found;
        }
        Build least = build;
        for (String piece : suspects) {
            Build less = least.lacking(List.of(piece));
            Found still = search(cell, less);
            if (still.hits() > 0) {
                least = less;
                found = still;
            }
        }
        return new Found(
                found.hits(),
                found.game(),
                found.loop(),
                found.fault(),
                suspects.stream().filter(least.pieces()::contains).toList());
    }

    private Found search(Cell cell, Build tried) {
        Drafted game = ((Drafted) cell.moves()).with(tried);
        GameState state = game.newState();
        LoopSeeker seeker = new LoopSeeker(game, Set.copyOf(without));
        Found best = Found.NONE;
        int plainest = -1;
        int hits = 0;
        for (int index = 0; index < games && (hits == 0 || aim == Aim.COUNT); index++) {
            Witness witness = new Witness();
            witness.watch(cell, state, seeker, index);
            if (witness.loop != null) {
                hits++;
                if (witness.moves > plainest) {
                    plainest = witness.moves;
                    best = new Found(0, index, witness.loop, witness.fault, List.of());
                }
            }
        }
        return new Found(hits, best.game(), best.loop(), best.fault(), List.of());
    }

    /** What one game has shown. */
    private final class Witness {
        LoopSeeker.@Nullable Loop loop;
        String fault = "";

        /** Those made in the loop. A game that an error stops counts as none, since one that ends reads better. */
        int moves;

        void watch(Cell cell, GameState state, LoopSeeker seeker, int index) {
            long gameSeed = Seeds.game(Seeds.of(seed), index);
            RandomStream luck = PlayLoop.luckOf(0);
            luck.start(gameSeed);
            seeker.begin(index);
            try {
                state.start(gameSeed);
                while (state.outcome() == Outcome.PLAYING && (loop == null || aim == Aim.COUNT)) {
                    int action = seeker.choose(state, luck);
                    if (seeker.loop().isPresent()) {
                        loop = seeker.loop().get();
                        moves++;
                    }
                    state.apply(action);
                }
            } catch (PlayException stopped) {
                if (!stopped.isEndless()) {
                    throw stopped;
                }
                moves = 0;
                if (loop == null) {
                    loop = Found.NONE.loop();
                    fault = Bouts.words(stopped, cell);
                }
            }
        }
    }
}
