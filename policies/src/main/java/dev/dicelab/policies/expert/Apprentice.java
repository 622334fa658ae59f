package dev.dicelab.policies.expert;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.random.RandomStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Learns one kind of decision by making it: TD(λ) on afterstates (Sutton and Barto, 2018), with the latest positions
 * learnt from several times over. Moves are chosen with some noise, so that all are tried; it falls to nearly nothing, as
 * the steps do.
 */
final class Apprentice implements Scout.Visitor {
    /** Where retries have taken luck out of a move, more of it is handed further back. */
    private static final float LAMBDA_RETRIED = 0.9f;

    private static final int BATCH = 48;

    /** The network that plays changes slowly, so it need not be rounded anew after each. */
    private static final int BATCHES_TO_A_MODEL = 4;

    /** What a unit of score is worth, in wins. It is much, so that there is something to learn while every game is lost. */
    private static final float SCORE_WEIGHT = 0.5f;

    /**
     * How it learns.
     *
     * @param lambda how much of what went better than expected is handed further back
     * @param memory in positions. Older ones have targets that are out of date, and do harm
     * @param retries whether a move can be tried again, as one that leads into a whole fight cannot
     */
    record Manner(float lambda, float rate, float noise, int replays, int memory, boolean retries) {
        static final Manner OF_FIGHTS = new Manner(0.55f, 0.003f, 0.27f, 7, 2000, true);

        /** There are few such decisions, and what each is worth is small beside the luck of a run. */
        static final Manner BETWEEN_FIGHTS = new Manner(0.6f, 0.001f, 0.3f, 8, 10_000, false);
    }

    final Model model;
    private final Manner manner;
    private final List<Sign> signs;
    private final RandomStream luck;
    private final @Nullable Retries retries;
    private final Encoding encoding;
    private final RmsProp optimiser;
    private final TurnSearch search;
    private final Terms terms;
    private final List<Step> steps = new ArrayList<>();
    private final List<Step> memory = new ArrayList<>();
    private long remembered;
    private int due;
    private long batches;
    private Step step = new Step();

    /** The last move that led to chance, if no decision has followed it yet. */
    private @Nullable Step open;

    /** Which of a move's positions is to be learnt from, as a point among their chances. */
    private double pick;

    /** A move that leads to chance. */
    private static final class Step {
        /** One of the positions that it can lead to, unless that is the end. */
        @Nullable
        Terms position;

        /** What the network made of that position, and later what it should have. */
        final Prediction target = new Prediction();

        /** Of the move, and of the best that there was. */
        final Prediction taken = new Prediction();

        final Prediction best = new Prediction();

        /** The sum of what it came to in so many {@link Retries}, and what it came to in the game. */
        final Prediction retried = new Prediction();

        final Prediction met = new Prediction();
        int retries;
        int action;
    }

    /** The scale is that of {@link Model}. */
    Apprentice(Game game, List<Sign> signs, Scout scout, Manner manner, RandomStream luck, DoubleSupplier scale) {
        this.signs = signs;
        this.manner = manner;
        this.luck = luck;
        encoding = new Encoding(signs);
        optimiser = new RmsProp(encoding, this::uniform);
        model = new Model(optimiser.steady, (float) scale.getAsDouble());
        search = new TurnSearch(game, scout, encoding, SCORE_WEIGHT);
        retries = manner.retries() ? new Retries(game, search) : null;
        terms = encoding.newTerms();
        search.evaluator.use(model);
    }

    /** From -1 to 1. */
    private float uniform() {
        return (float) (luck.nextLong() >> 40) * 0x1p-23f;
    }

    /** Makes one move, with so much left of the noise that it began with. */
    void move(GameState state, float left) {
        int count = search.begin(state, luck.nextLong());
        search.plan(0, count);
        step.best.set(search.predictions[search.best(count)]);
        if (open != null) {
            open.met.set(step.best);
            if (retries != null) {
                retries.note(open.action, search.evaluator.seen);
            }
        }
        int move = explore(count, manner.noise() * left);
        int action = search.moves[move];
        open = search.stops[move] ? record(state, action) : null;
        state.apply(action);
    }

    /** Learns from a game that is over, with so much left of its first rate, and returns how it went. */
    Prediction finish(GameState state, float left) {
        Prediction result = new Prediction();
        search.evaluator.finished(state, result);
        if (open != null) {
            open.met.set(result);
        }
        remember(result);
        study(manner.rate() * left);
        steps.clear();
        open = null;
        return result;
    }

    Learnt learnt(List<Learner.Stretch> curve, @Nullable Learnt between) {
        return new Learnt(signs, optimiser.steady, model.scale, curve, between);
    }

    private Step record(GameState state, int action) {
        Step made = step;
        made.action = action;
        made.position = null;
        pick = (uniform() + 1) / 2;
        search.evaluator.weigh(search.world, action, this);
        made.taken.set(search.evaluator.mean);
        made.retries = retries == null ? 0 : retries.retry(state, action, luck, made.retried);
        steps.add(made);
        step = new Step();
        return made;
    }

    private int explore(int count, float noise) {
        int best = 0;
        float most = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            float worth = search.worth(search.predictions[i]) + noise * uniform();
            if (worth > most) {
                most = worth;
                best = i;
            }
        }
        return best;
    }

    @Override
    public void visit(GameState after, float[] seen, double chance) {
        search.evaluator.visit(after, seen, chance);
        if (pick >= 0 && pick < chance && after.outcome() == Outcome.PLAYING) {
            encoding.encode(seen, terms);
            step.position = terms.copy();
            step.target.set(search.evaluator.guess);
        }
        pick -= chance;
    }

    /** Going backwards, each position's target is moved by how much better things went than its move was thought to be. */
    private void remember(Prediction result) {
        Prediction later = new Prediction();
        later.set(result);
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step each = steps.get(i);
            later.add(each.retried, 1f / (each.retries + 1));
            later.add(each.met, 1f / (each.retries + 1) - 1);
            later.add(each.taken, -1);
            if (each.position != null) {
                each.target.add(later, 1);
                if (memory.size() < manner.memory()) {
                    memory.add(each);
                } else {
                    memory.set((int) (remembered++ % manner.memory()), each);
                }
                due += manner.replays();
            }
            float lambda = each.retries > 0 ? LAMBDA_RETRIED : manner.lambda();
            later.set(each.best.win + lambda * later.win, each.best.score + lambda * later.score);
        }
    }

    private void study(float rate) {
        for (; due >= BATCH; due -= BATCH) {
            for (int i = 0; i < BATCH; i++) {
                Step old = memory.get(luck.nextInt(memory.size()));
                optimiser.add(requireNonNull(old.position), old.target);
            }
            optimiser.step(rate);
            if (++batches % BATCHES_TO_A_MODEL == 0) {
                model.follow(optimiser.steady);
                search.evaluator.refresh();
            }
        }
    }
}
