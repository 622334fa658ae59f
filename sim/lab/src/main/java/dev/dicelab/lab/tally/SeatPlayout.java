package dev.dicelab.lab.tally;

import dev.dicelab.core.batch.PlayLoop;
import dev.dicelab.core.detail.Playout;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import org.jspecify.annotations.Nullable;

/** Plays out positions of a game of one seat. */
final class SeatPlayout implements Playout {
    private static final long SEED = Seeds.of("playouts");

    private final Policy policy;
    private final RandomStream luck = PlayLoop.luckOf(0);

    /** Made on first use, which most games never come to. */
    private @Nullable Player player;

    SeatPlayout(Policy policy) {
        this.policy = policy;
    }

    @Override
    public void finish(GameState position, long gameIndex) {
        if (player == null) {
            player = policy.newPlayer();
        }
        player.begin(gameIndex);
        luck.start(Seeds.game(SEED, gameIndex));
        while (position.outcome() == Outcome.PLAYING) {
            position.apply(PlayLoop.choice(player, position, luck));
        }
    }
}
