package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.RandomStream;

/**
 * Takes most of the luck out of what is learnt from a move, by trying it again in other imagined worlds. It does so only
 * where the decision that follows is a small one, as after a roll; and judges that by earlier games, so as to favour no outcome.
 */
final class Retries {
    /** About how many moves may be weighed in all the retries of one. */
    private static final int ALLOWANCE = 12;

    private static final int MOST = 8;

    private final TurnSearch search;
    private final GameState world;
    private final Prediction each = new Prediction();

    /** By verb: how many decisions have followed it, and how many moves they weighed. */
    private final long[] decisions;

    private final long[] weighed;

    Retries(Game game, TurnSearch search) {
        this.search = search;
        world = game.newState();
        decisions = new long[game.verbs().size()];
        weighed = decisions.clone();
    }

    /** Notes what the decision after a move took. */
    void note(int action, int moves) {
        decisions[Actions.verb(action)]++;
        weighed[Actions.verb(action)] += moves;
    }

    /** Adds up what the move comes to in each world, and returns how many there were. */
    int retry(View view, int action, RandomStream luck, Prediction sum) {
        int verb = Actions.verb(action);
        int worlds = (int) Math.min(MOST, ALLOWANCE * decisions[verb] / Math.max(1, weighed[verb]));
        for (int i = 0; i < worlds; i++) {
            view.imagine(world, luck.nextLong());
            world.apply(action);
            if (world.outcome() == Outcome.PLAYING) {
                int count = search.begin(world, luck.nextLong());
                search.plan(0, count);
                each.set(search.predictions[search.best(count)]);
            } else {
                search.evaluator.finished(world, each);
            }
            sum.add(each, 1);
        }
        return worlds;
    }
}
