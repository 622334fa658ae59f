package dev.dicelab.lab.plugin;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.PlayLoop;
import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.conformance.Measurement;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The play loop for code that the product's own tests have never seen. It stops at whatever would otherwise become a
 * wrong figure or a hang: a bad measure, a game with no end, or one that does not follow from its seed.
 */
public final class GuardedLoop implements Batch {
    private static final int MAX_MOVES = 10_000_000;

    /** One game in this many is played again, and the last of every range of more than one. */
    private static final int REPEAT_EVERY = 125;

    private final Game game;
    private final GameState state;
    private final List<Seat> seats;
    private final Measurement measurement;
    private final PlayLoop loop;
    private final double[] row;
    private int moves;

    public GuardedLoop(Game game, GameState state, List<Seat> seats, @Nullable Watcher watcher) {
        this.game = game;
        this.state = state;
        this.seats = seats;
        this.measurement = new Measurement(game);
        this.row = new double[game.measures().size()];
        this.loop = new PlayLoop(
                game,
                state,
                seats.stream()
                        .map(seat -> new Seat(
                                seat.name(), () -> new Counted(seat.policy().newPlayer())))
                        .toList(),
                watcher);
    }

    @Override
    public void play(String seed, long first, int count, double[] rows) {
        for (int i = 0; i < count; i++) {
            playOne(seed, first + i);
            System.arraycopy(row, 0, rows, i * row.length, row.length);
            if (i > 0 && (i == count - 1 || i % REPEAT_EVERY == 0)) {
                requireRepeatable(seed, first + i);
            }
        }
    }

    private void playOne(String seed, long index) {
        moves = 0;
        Arrays.fill(row, Double.NaN);
        try {
            loop.play(seed, index, 1, row);
        } catch (NumberFormatException e) {
            // A watcher may have met a bad measure first.
            requireSoundRow();
            throw e;
        }
        requireSoundRow();
    }

    private void requireSoundRow() {
        Outcome outcome = state.outcome();
        String fault = outcome == null ? "outcome() is null" : measurement.fault(row, outcome);
        if (fault != null) {
            throw violation(fault);
        }
    }

    private void requireRepeatable(String seed, long index) {
        GuardedLoop fresh = new GuardedLoop(game, game.newState(), seats, null);
        fresh.playOne(seed, index);
        if (!Arrays.equals(row, fresh.row)) {
            throw violation(
                    "the game came out differently when it was played again: the game or a policy keeps something"
                            + " between games, or has luck that does not come from the seed");
        }
    }

    private ContractViolation violation(String fault) {
        return new ContractViolation(
                fault, Stream.concat(Stream.of(game), seats.stream().map(Seat::policy)));
    }

    private final class Counted implements Player {
        private final Player player;

        Counted(Player player) {
            this.player = player;
        }

        @Override
        public int choose(View view, RandomStream luck) {
            if (++moves > MAX_MOVES) {
                throw new PlayException("the game has not ended after " + Numbers.grouped(MAX_MOVES) + " moves");
            }
            return player.choose(view, luck);
        }

        @Override
        public void begin(long gameIndex) {
            player.begin(gameIndex);
        }

        @Override
        public int reason() {
            return player.reason();
        }
    }
}
