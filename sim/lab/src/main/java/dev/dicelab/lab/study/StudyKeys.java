package dev.dicelab.lab.study;

import dev.dicelab.core.game.GameType;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.ablate.Ablation;
import dev.dicelab.lab.experiment.cards.Cards;
import dev.dicelab.lab.experiment.check.Check;
import dev.dicelab.lab.experiment.hunt.Hunt;
import dev.dicelab.lab.experiment.run.Run;
import dev.dicelab.lab.experiment.solve.Solve;
import dev.dicelab.lab.experiment.sweep.Sweep;
import dev.dicelab.lab.experiment.tournament.Tournament;
import dev.dicelab.lab.experiment.tune.Tune;
import java.util.List;

/** The keys of a study and of its experiments. */
public final class StudyKeys {
    static final int MAX_EXPERIMENTS = 200;

    static final Key<String> NAME = Key.of("name", Shape.text(), "Its heading in the report.");
    /** Every kind of experiment, in the order of the help. */
    static final List<ExperimentKind> KINDS = List.of(
            Run.KIND,
            Ablation.KIND,
            Cards.KIND,
            Sweep.KIND,
            Tune.KIND,
            Tournament.KIND,
            Solve.KIND,
            Check.KIND,
            Hunt.KIND);

    static final Key<Setting> EXPERIMENTS = experiments(List.of());
    static final Keys FILE = Keys.of(EXPERIMENTS).and(SharedOptions.KEYS);

    private StudyKeys() {}

    /** Those of a study beside the header, with all that these games declare. */
    public static Keys withGames(List<GameType> games) {
        return FILE.and(experiments(games));
    }

    /** The keys of an experiment of one of these kinds, but for those that only some kinds have. */
    static Keys experiment(List<ExperimentKind> kinds) {
        return Keys.of(kinds.stream().map(ExperimentKind::key).toList())
                .and(NAME)
                .and(SharedOptions.KEYS);
    }

    private static Key<Setting> experiments(List<GameType> games) {
        Shape<Setting> experiment = Shape.anyOf(KINDS.stream()
                .map(kind ->
                        Shape.map(experiment(List.of(kind)).and(kind.ownKeys().apply(games))))
                .toArray(Shape<?>[]::new));
        return Key.of(
                        "experiments",
                        Shape.unreadList(experiment, 1, MAX_EXPERIMENTS),
                        "They are played in order. Each has one key that names its kind.")
                .needed();
    }
}
