package dev.dicelab.lab.experiment;

import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.train.PlayerFile;
import dev.dicelab.lab.train.TrainingRuns;
import java.util.List;
import java.util.stream.IntStream;

/** {@code train}: a learner's trainings on one prototype, how they went, and how the result plays on fresh games. */
public final class Train {
    private final Cell cell;
    private final TrainingRuns runs;

    public Train(CellFactory factory, Request request) {
        cell = factory.cell(request.onlyRecipe(factory, "train", Recipe.EXPERT));
        Input policy = cell.policies().get(0);
        runs = cell.runs()
                .filter(own -> !own.isFromAFile() && !cell.isSlow())
                .orElseThrow(() -> cell.prototype()
                        .error("policy " + policy.label() + " has nothing to learn in "
                                + cell.prototype().label() + "; 'train' is for the expert in a fight"));
    }

    /** The policy file. It trains here whatever has not been trained yet. */
    public String file() {
        String kind = PolicyKeys.KIND
                .get(Setting.root(cell.policies().get(0).content()))
                .text();
        return PlayerFile.text(runs, kind, cell.variant());
    }

    /** By training. */
    public List<List<Learner.Stretch>> curves() {
        return IntStream.range(0, runs.trainings())
                .mapToObj(training -> runs.learner().curve(runs.get(training)))
                .toList();
    }
}
