package dev.dicelab.lab.experiment.ablate;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Change;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.Trial;
import dev.dicelab.lab.experiment.opinion.SecondOpinion;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Runner;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code ablate}: the prototype with each of its rules switched off in turn, against the prototype as it is. */
public final class Ablation extends Experiment {

    public static final ExperimentKind KIND = ExperimentKind.of(
            "ablate",
            "Switch off each rule of this prototype, one at a time.",
            written -> new Ablation(written.factory(), written.request()));

    private final List<Rule> rules;
    private final SecondOpinion opinion;

    public Ablation(CellFactory factory, Request request) {
        super(KIND, request);
        Reference prototype = request.prototype(KIND.name());
        LoadedPrototype loaded = factory.load(prototype, request.changes());
        rules = loaded.game().rules();
        if (rules.isEmpty()) {
            throw prototype.error(loaded.input().label() + " has no rule that can be switched off"
                    + (loaded.game().byMoves() == null ? "; name the settings that are rules under 'rules'" : ""));
        }
        for (Recipe recipe : request.firstOpinions(factory, prototype)) {
            IntStream.rangeClosed(0, rules.size()).forEach(cell -> cells.add(factory.cell(variant(recipe, cell))));
        }
        Optional<Recipe> expert = request.expert(factory, prototype);
        opinion = new SecondOpinion(factory, request, cell -> expert.map(recipe -> variant(recipe, cell)));
    }

    /** The first is the prototype as it is. */
    private Recipe variant(Recipe recipe, int cell) {
        return cell == 0
                ? recipe
                : recipe.varied(
                        List.of(Change.off(rules.get(cell - 1).path())),
                        "no " + rules.get(cell - 1).name());
    }

    @Override
    public ExperimentResult run(Runner runner) {
        String title =
                request.titleOr("What each rule of " + cells.get(0).prototype().label() + " is worth");
        Trial trial = Trial.play(runner, request, cells, Trial.againstFirstOfEach(rules.size() + 1, cells));
        return opinion.add(runner, trial, SecondOpinion.extremes(trial), KIND.name(), title, new AblationResult(rules));
    }
}
