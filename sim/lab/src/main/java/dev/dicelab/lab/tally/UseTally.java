package dev.dicelab.lab.tally;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.probe.Stocked;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the games in which each verb is chosen by any seat, and those in which each card or reward takes effect. */
public final class UseTally {
    private final Game game;
    private final List<String> cards;
    private final List<Stocked.Reward> rewards;
    /** The verbs, then the cards, then the rewards. */
    private final long[] usedIn;

    public UseTally(Game game) {
        this.game = game;
        this.cards = game instanceof Stocked stocked ? stocked.cardsInPlay() : List.of();
        this.rewards = game instanceof Stocked stocked ? stocked.rewards() : List.of();
        this.usedIn = new long[game.verbs().size() + cards.size() + rewards.size()];
    }

    /** What the play loop must be given, for the counts to fill. */
    public Watcher watcher() {
        return new UseWatcher();
    }

    public long gamesWithVerb(String verb) {
        return usedIn[game.verbs().indexOf(verb)];
    }

    public long gamesWithCard(String card) {
        return usedIn[game.verbs().size() + cards.indexOf(card)];
    }

    public long gamesWithReward(Stocked.Reward reward) {
        return usedIn[game.verbs().size() + cards.size() + rewards.indexOf(reward)];
    }

    public void merge(UseTally other) {
        for (int i = 0; i < usedIn.length; i++) {
            usedIn[i] += other.usedIn[i];
        }
    }

    public void write(DataOutput out) throws IOException {
        for (long games : usedIn) {
            Packed.write(out, games);
        }
    }

    public void merge(DataInput in) throws IOException {
        for (int i = 0; i < usedIn.length; i++) {
            usedIn[i] += Packed.readLong(in);
        }
    }

    private final class UseWatcher implements Watcher {
        private final boolean[] used = new boolean[usedIn.length];
        private final int verbs = game.verbs().size();
        private final @Nullable Watcher effects =
                game instanceof Stocked stocked ? stocked.useWatcher(item -> used[verbs + item] = true) : null;

        @Override
        public void on(int event, int first, int second, int third) {
            if (effects != null) {
                effects.on(event, first, second, third);
            }
        }

        @Override
        public void chose(GameState state, int action) {
            used[Actions.verb(action)] = true;
            if (effects != null) {
                effects.chose(state, action);
            }
        }

        @Override
        public void finished(GameState state, long gameIndex) {
            if (effects != null) {
                effects.finished(state, gameIndex);
            }
            for (int i = 0; i < used.length; i++) {
                usedIn[i] += used[i] ? 1 : 0;
                used[i] = false;
            }
        }
    }
}
