package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.View;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.policy.Appraisal;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Plays each game with what one of its trainings has learnt. */
final class TrainedExpert implements Policy {
    /** What a unit of score is worth, in wins: little, but enough to decide where the game is as good as won or lost. */
    private static final float SCORE_WEIGHT = 0.12f;

    private final Game game;
    private final Observed observed;
    private final int trainings;
    private final IntFunction<byte[]> source;
    private final Map<Integer, Model> models = new ConcurrentHashMap<>();

    TrainedExpert(Game game, Observed observed, int trainings, IntFunction<byte[]> source) {
        this.game = game;
        this.observed = observed;
        this.trainings = trainings;
        this.source = source;
    }

    @Override
    public Player newPlayer() {
        return new ExpertPlayer(observed.signs());
    }

    private final class ExpertPlayer implements Player {
        private final List<Sign> signs;
        private final TurnSearch search;
        private int training;
        private int count;

        ExpertPlayer(List<Sign> signs) {
            this.signs = signs;
            search = new TurnSearch(game, observed.newScout(), new Encoding(signs), SCORE_WEIGHT);
        }

        @Override
        public void begin(long gameIndex) {
            training = Learner.trainingOf(gameIndex, trainings);
        }

        private Model model() {
            Model model = models.get(training);
            return model != null
                    ? model
                    : models.computeIfAbsent(
                            training, key -> Learnt.read(source.apply(key)).modelFor(signs));
        }

        @Override
        public int choose(View view, RandomStream luck) {
            count = search.begin(view, model(), luck.nextLong());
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
                            search.moves[move],
                            search.predictions[move].win,
                            search.predictions[move].score * model().scale()))
                    .toList();
        }

        @Override
        public boolean picksFromLegal() {
            return true;
        }
    }
}
