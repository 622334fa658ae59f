package dev.dicelab.core.batch;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Words;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one loop that plays every step-wise game. */
public final class PlayLoop implements Batch {
    private final GameState state;
    private final int width;
    private final List<Seat> seats;
    private final Player[] players;
    private final RandomStream[] luck;
    private final @Nullable Watcher watcher;

    /** Plays in a state that the caller has made. */
    public PlayLoop(Game game, GameState state, List<Seat> seats, @Nullable Watcher watcher) {
        this.state = state;
        this.watcher = watcher;
        state.listen(watcher == null ? null : watcher.listener());
        this.width = game.measures().size();
        this.seats = seats;
        this.players = seats.stream().map(seat -> seat.policy().newPlayer()).toArray(Player[]::new);
        this.luck = new RandomStream[seats.size()];
        Arrays.setAll(luck, PlayLoop::luckOf);
    }

    /** The stream that a seat's player is given, to be started with each game's seed. */
    public static RandomStream luckOf(int seat) {
        return new RandomStream("policy." + seat);
    }

    @Override
    public void play(String seed, long first, int count, double[] rows) {
        long batchSeed = Seeds.of(seed);
        for (int i = 0; i < count; i++) {
            for (Player player : players) {
                player.begin(first + i);
            }
            if (watcher != null) {
                watcher.began(first + i);
            }
            try {
                playOne(Seeds.game(batchSeed, first + i));
            } catch (PlayException e) {
                throw new InputException(
                        e.getMessage() + " (policy "
                                + Words.quote(seats.get(state.mover()).name()) + ", seed " + Words.quote(seed)
                                + ", game " + (first + i) + ")",
                        e);
            }
            state.measure(rows, i * width);
            if (watcher != null) {
                watcher.finished(state, first + i);
            }
        }
    }

    /** What a player chooses, once it is known to be legal. */
    public static int choice(Player player, GameState game, RandomStream luck) {
        boolean checked = !player.picksFromLegal();
        int action = player.choose(game, luck);
        if (checked && !game.allows(action)) {
            throw new PlayException("the policy chose an action that is not legal, number " + action);
        }
        return action;
    }

    private void playOne(long gameSeed) {
        for (RandomStream stream : luck) {
            stream.start(gameSeed);
        }
        GameState game = state;
        game.start(gameSeed);
        while (game.outcome() == Outcome.PLAYING) {
            int seat = game.mover();
            Player player = players[seat];
            int action = choice(player, game, luck[seat]);
            if (watcher != null && (!game.isLeadUp() || watcher.followsLeadUp())) {
                watcher.decided(seat, player.reason());
                watcher.chose(game, action);
            }
            game.apply(action);
        }
    }
}
