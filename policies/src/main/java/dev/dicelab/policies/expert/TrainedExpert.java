package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.View;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.learn.Staged;
import dev.dicelab.core.policy.Appraisal;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.SplitMix;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays each game with what one of its trainings has learnt. */
final class TrainedExpert implements Policy {
    /** What a unit of score is worth, in wins: little, but enough to decide where the game is as good as won or lost. */
    private static final float SCORE_WEIGHT = 0.12f;

    private final Expert expert;
    private final int trainings;
    private final IntFunction<byte[]> source;
    private final Map<Integer, Models> models = new ConcurrentHashMap<>();

    /** With none for between bouts, if the game has no stages or the training had none. */
    private record Models(Model main, @Nullable Model between) {}

    TrainedExpert(Expert expert, int trainings, IntFunction<byte[]> source) {
        this.expert = expert;
        this.trainings = trainings;
        this.source = source;
    }

    @Override
    public Player newPlayer() {
        return new ExpertPlayer(expert.game(), expert.observed());
    }

    private final class ExpertPlayer implements Player {
        private final List<Sign> signs;
        private final List<Sign> signsBetween;
        private final @Nullable Staged stages;
        private final TurnSearch ofBouts;
        private final TurnSearch between;
        private final GameState bout;
        private final int verbs;
        private TurnSearch search;
        private float scale;
        private int training;
        private int count;

        ExpertPlayer(Game game, Observed observed) {
            signs = observed.signs();
            stages = observed.stages().orElse(null);
            signsBetween = stages == null ? List.of() : stages.signsBetween();
            ofBouts = new TurnSearch(game, observed.newScout(), new Encoding(signs), SCORE_WEIGHT);
            between = stages == null
                    ? ofBouts
                    : new TurnSearch(game, stages.newScoutBetween(), new Encoding(signsBetween), SCORE_WEIGHT);
            search = ofBouts;
            bout = game.newState();
            verbs = game.verbs().size();
        }

        @Override
        public void begin(long gameIndex) {
            training = Learner.trainingOf(gameIndex, trainings);
        }

        private Models models() {
            Models known = models.get(training);
            return known != null
                    ? known
                    : models.computeIfAbsent(training, key -> {
                        Learnt learnt = Learnt.read(source.apply(key));
                        Learnt more = learnt.between();
                        return new Models(
                                learnt.modelFor(signs),
                                more == null || expert.wanders() ? null : more.modelFor(signsBetween));
                    });
        }

        @Override
        public int choose(View view, RandomStream luck) {
            long seed = luck.nextLong();
            if (stages == null) {
                return best(ofBouts, view, models().main(), seed);
            }
            if (!stages.isBetween(view)) {
                view.imagine(bout, seed);
                stages.confine(bout);
                return best(ofBouts, bout, models().main(), seed);
            }
            Model model = models().between();
            if (model == null) {
                count = 0;
                return between.moves[(int) SplitMix.below(seed, Actions.listAll(view, verbs, between.moves))];
            }
            return best(between, view, model, seed);
        }

        private int best(TurnSearch with, View view, Model model, long seed) {
            search = with;
            scale = model.scale;
            search.evaluator.use(model);
            count = search.begin(view, seed);
            if (count > 1) {
                search.plan(0, count);
            }
            return search.moves[search.best(count)];
        }

        /** Each move gets a search of its own, so that none looks poor only because it was dropped early. */
        @Override
        public List<Appraisal> appraisals() {
            if (count < 2) {
                return List.of();
            }
            Prediction earlier = new Prediction();
            for (int move = 0; move < count; move++) {
                earlier.set(search.predictions[move]);
                search.plan(move, move + 1);
                if (search.worth(earlier) > search.worth(search.predictions[move])) {
                    search.predictions[move].set(earlier);
                }
            }
            return IntStream.range(0, count)
                    .boxed()
                    .sorted(Comparator.comparing(move -> -search.worth(search.predictions[move])))
                    .map(move -> new Appraisal(
                            search.moves[move], search.predictions[move].win, search.predictions[move].score * scale))
                    .toList();
        }

        @Override
        public boolean picksFromLegal() {
            return true;
        }
    }
}
