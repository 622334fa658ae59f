package dev.dicelab.policies.expert;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Learns a game by playing it: TD(λ) on afterstates (Sutton and Barto, 2018), with the latest positions learnt from several
 * times over. Moves are chosen with some noise, so that all are tried; it falls to nearly nothing, as the steps do.
 */
final class Training implements Scout.Visitor {
    /** How much of what went better than expected is handed further back: more where retries have taken luck out of it. */
    private static final float LAMBDA = 0.55f;

    private static final float LAMBDA_RETRIED = 0.9f;
    private static final float RATE = 0.0025f;
    private static final float NOISE = 0.3f;

    /** The share of the rate and of the noise that is left at the end. */
    private static final float LAST = 0.02f;

    private static final int REPLAYS = 5;
    private static final int BATCH = 32;

    /** In positions. Older ones have targets that are out of date, and do harm. */
    private static final int MEMORY = 2000;

    /** The score's unit, as a share of the score of doing nothing. */
    private static final float SCALE = 0.1f;

    /** What such a unit is worth, in wins. It is much, so that there is something to learn while every game is lost. */
    private static final float SCORE_WEIGHT = 0.5f;

    private static final int IDLE_GAMES = 20;
    private static final int STRETCHES = 10;

    private final Game game;
    private final List<Sign> signs;
    private final int fights;
    private final long seed;
    private final RandomStream luck = new RandomStream("training");
    private final GameState state;
    private final Retries retries;
    private final Encoding encoding;
    private final RmsProp optimiser;
    private final Model model;
    private final TurnSearch search;
    private final Terms terms;
    private final List<Step> steps = new ArrayList<>();
    private final List<Step> memory = new ArrayList<>();
    private long remembered;
    private int due;
    private Step step = new Step();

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

    Training(Game game, Observed observed, int fights, long seed) {
        this.game = game;
        this.fights = fights;
        this.seed = seed;
        signs = observed.signs();
        luck.start(seed);
        state = game.newState();

        encoding = new Encoding(signs);
        optimiser = new RmsProp(encoding, this::uniform);
        model = new Model(optimiser.steady, scale());
        search = new TurnSearch(game, observed.newScout(), encoding, SCORE_WEIGHT);
        retries = new Retries(game, search, model);
        terms = encoding.newTerms();
    }

    /** From -1 to 1. */
    private float uniform() {
        return (float) (luck.nextLong() >> 40) * 0x1p-23f;
    }

    private float scale() {
        double sum = 0;
        for (int i = 0; i < IDLE_GAMES && game instanceof Scored scored; i++) {
            state.start(luck.nextLong());
            while (state.outcome() == Outcome.PLAYING) {
                state.apply(state.defaultAction());
            }
            sum += Math.abs(scored.score(state));
        }
        return sum == 0 ? 1 : SCALE * (float) (sum / IDLE_GAMES);
    }

    Learnt run() {
        List<Learner.Stretch> curve = new ArrayList<>();
        Prediction result = new Prediction();
        for (int stretch = 1, fight = 0; stretch <= STRETCHES; stretch++) {
            int first = fight;
            double wins = 0;
            double scores = 0;
            for (; fight < (long) fights * stretch / STRETCHES; fight++) {
                float left = 1 - (1 - LAST) * fight / fights;
                play(Seeds.game(seed, fight), NOISE * left);
                search.evaluator.finished(state, result);
                wins += result.win;
                scores += result.score * model.scale();
                remember(result);
                study(RATE * left);
            }
            curve.add(new Learner.Stretch(fight, wins / (fight - first), scores / (fight - first)));
        }
        return new Learnt(signs, model.network().weights, model.scale(), curve);
    }

    private void play(long gameSeed, float noise) {
        steps.clear();
        state.start(gameSeed);
        Step open = null;
        while (state.outcome() == Outcome.PLAYING) {
            int count = search.begin(state, model, luck.nextLong());
            search.plan(0, count);
            step.best.set(search.predictions[search.best(count)]);
            if (open != null) {
                open.met.set(step.best);
                retries.note(open.action, search.evaluator.seen);
            }
            int action = search.moves[explore(count, noise)];
            open = record(action);
            state.apply(action);
        }
        if (open != null) {
            search.evaluator.finished(state, open.met);
        }
    }

    /** Returns the move's step, if it leads to chance. */
    private @Nullable Step record(int action) {
        Step made = step;
        made.action = action;
        made.position = null;
        pick = (uniform() + 1) / 2;
        if (!search.evaluator.weigh(search.world, action, this)) {
            return null;
        }
        made.taken.set(search.evaluator.mean);
        made.retries = retries.retry(state, action, luck, made.retried);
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
        Prediction later = result;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step each = steps.get(i);
            later.add(each.retried, 1f / (each.retries + 1));
            later.add(each.met, 1f / (each.retries + 1) - 1);
            later.add(each.taken, -1);
            if (each.position != null) {
                each.target.add(later, 1);
                if (memory.size() < MEMORY) {
                    memory.add(each);
                } else {
                    memory.set((int) (remembered++ % MEMORY), each);
                }
                due += REPLAYS;
            }
            float lambda = each.retries > 0 ? LAMBDA_RETRIED : LAMBDA;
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
        }
    }
}
