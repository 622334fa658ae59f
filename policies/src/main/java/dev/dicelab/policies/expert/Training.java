package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Staged;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Learns a game by playing it. A game of many bouts has one {@link Apprentice} for those, and one for what lies between. */
final class Training {
    /** The share of the rate and of the noise that is left at the end. */
    private static final float LAST = 0.02f;

    /** The score's unit, as a share of the score of doing nothing. */
    private static final float SCALE = 0.1f;

    private static final int IDLE_GAMES = 20;
    private static final int STRETCHES = 10;

    private final Game game;
    private final int fights;
    private final long seed;
    private final RandomStream luck = new RandomStream("training");
    private final GameState state;
    private final Scout scout;
    private final @Nullable Staged stages;

    /** The one that sees the game to its end, and the one for bouts. Without stages, they are the same. */
    private final Apprentice ofGames;

    private final Apprentice ofBouts;

    Training(Game game, Observed observed, int fights, long seed) {
        this.game = game;
        this.fights = fights;
        this.seed = seed;
        luck.start(seed);
        state = game.newState();
        scout = observed.newScout();
        stages = observed.stages().orElse(null);
        ofBouts = new Apprentice(
                game,
                observed.signs(),
                scout,
                Apprentice.Manner.OF_FIGHTS,
                luck,
                stages == null ? this::scale : stages::boutScale);
        ofGames = stages == null
                ? ofBouts
                : new Apprentice(
                        game,
                        stages.signsBetween(),
                        stages.newScoutBetween(),
                        Apprentice.Manner.BETWEEN_FIGHTS,
                        luck,
                        this::scale);
    }

    private float scale() {
        double sum = 0;
        for (int i = 0; i < IDLE_GAMES && game instanceof Scored scored; i++) {
            scout.start(state, luck.nextLong());
            while (state.outcome() == Outcome.PLAYING) {
                state.apply(state.defaultAction());
            }
            sum += Math.abs(scored.score(state));
        }
        return sum == 0 ? 1 : SCALE * (float) (sum / IDLE_GAMES);
    }

    Learnt run() {
        List<Learner.Stretch> curve = new ArrayList<>();
        for (int stretch = 1, fight = 0; stretch <= STRETCHES; stretch++) {
            int first = fight;
            double wins = 0;
            double scores = 0;
            for (; fight < (long) fights * stretch / STRETCHES; fight++) {
                Prediction result = play(Seeds.game(seed, fight), 1 - (1 - LAST) * fight / fights);
                wins += result.win;
                scores += result.score * ofGames.model.scale;
            }
            curve.add(new Learner.Stretch(fight, wins / (fight - first), scores / (fight - first)));
        }
        return ofBouts.learnt(curve, stages == null ? null : ofGames.learnt(List.of(), null));
    }

    private Prediction play(long gameSeed, float left) {
        scout.start(state, gameSeed);
        while (state.outcome() == Outcome.PLAYING) {
            if (stages == null || stages.isBetween(state)) {
                ofGames.move(state, left);
            } else {
                stages.confine(state);
                while (state.outcome() == Outcome.PLAYING) {
                    ofBouts.move(state, left);
                }
                ofBouts.finish(state, left);
                stages.release(state);
            }
        }
        return ofGames.finish(state, left);
    }
}
