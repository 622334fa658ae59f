package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.learn.Scout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Values the positions that a move leads to. Each is worked out from the few signs in which it differs from the last. */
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

    // Of the last position.
    private final float[] signs;
    private final int[] sums = new int[Network.HIDDEN];

    private Model model = new Model(new Network(0), 1);

    /** How many positions this decision has looked at. */
    int seen;

    private long seed;

    Evaluator(Game game, Scout scout, Encoding encoding) {
        this.scout = scout;
        this.encoding = encoding;
        scored = game instanceof Scored ability ? ability : null;
        terms = encoding.newTerms();
        signs = new float[encoding.signs()];
    }

    void use(Model deciding) {
        if (deciding != model) {
            model = deciding;
            refresh();
        }
    }

    /** To be called when the model has changed. */
    void refresh() {
        Arrays.fill(sums, 0);
        encoding.encode(signs, terms);
        model.add(terms, sums);
    }

    /** Begins a decision. */
    void begin(long decisionSeed) {
        seen = 0;
        seed = decisionSeed;
    }

    /** Sets {@link #mean}, and returns as {@link Scout#afterstates} does. The visitor is this, or calls it. */
    boolean weigh(GameState from, int action, Scout.Visitor visitor) {
        mean.set(0, 0);
        return scout.afterstates(from, action, seed, visitor);
    }

    @Override
    public void visit(GameState after, float[] shown, double chance) {
        if (after.outcome() == Outcome.PLAYING) {
            encoding.change(signs, shown, terms);
            model.add(terms, sums);
            model.output(sums, guess);
            whole.set(guess.win, guess.score + (float) scout.standing(after) / model.scale);
        } else {
            finished(after, whole);
        }
        mean.add(whole, (float) chance);
        seen++;
    }

    void finished(GameState game, Prediction into) {
        into.set(game.outcome() == Outcome.WIN ? 1 : 0, scored == null ? 0 : (float) scored.score(game) / model.scale);
    }
}
