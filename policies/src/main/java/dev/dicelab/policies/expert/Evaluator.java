package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.learn.Scout;
import org.jspecify.annotations.Nullable;

/** Values the positions that a move leads to. Each is worked out from the few signs in which it differs from the first. */
final class Evaluator implements Scout.Visitor {
    /** Of the last move. */
    final Prediction mean = new Prediction();

    /** What the network made of the last position. Its score is what is still to be gained from there. */
    final Prediction guess = new Prediction();

    private final Prediction whole = new Prediction();
    private final Scout scout;
    private final Encoding encoding;
    private final @Nullable Scored scored;
    private final Terms terms;
    private final float[] firstSigns;
    private final float[] firstSums = new float[Network.HIDDEN];
    private final float[] sums = new float[Network.HIDDEN];
    private Model model = new Model(new Network(0), 1);
    /** How many positions this decision has looked at. */
    int seen;

    private boolean hasFirst;
    private long seed;

    Evaluator(Game game, Scout scout, Encoding encoding) {
        this.scout = scout;
        this.encoding = encoding;
        scored = game instanceof Scored ability ? ability : null;
        terms = encoding.newTerms();
        firstSigns = new float[encoding.signs()];
    }

    /** Begins a decision. No rounding is carried over from the last. */
    void begin(Model deciding, long decisionSeed) {
        model = deciding;
        hasFirst = false;
        seen = 0;
        seed = decisionSeed;
    }

    /** Sets {@link #mean}, and returns as {@link Scout#afterstates} does. The visitor is this, or calls it. */
    boolean weigh(GameState from, int action, Scout.Visitor visitor) {
        mean.set(0, 0);
        return scout.afterstates(from, action, seed, visitor);
    }

    @Override
    public void visit(GameState after, float[] signs, double chance) {
        if (after.outcome() == Outcome.PLAYING) {
            think(signs);
            whole.set(guess.win, guess.score + (float) scout.standing(after) / model.scale());
        } else {
            finished(after, model, whole);
        }
        mean.add(whole, (float) chance);
        seen++;
    }

    private void think(float[] signs) {
        Network network = model.network();
        if (hasFirst) {
            encoding.change(firstSigns, signs, terms);
            network.add(firstSums, terms, sums);
            network.output(sums, guess);
        } else {
            hasFirst = true;
            System.arraycopy(signs, 0, firstSigns, 0, signs.length);
            encoding.encode(signs, terms);
            network.sum(terms, firstSums);
            network.output(firstSums, guess);
        }
    }

    void finished(GameState game, Model by, Prediction into) {
        into.set(game.outcome() == Outcome.WIN ? 1 : 0, scored == null ? 0 : (float) scored.score(game) / by.scale());
    }
}
