package dev.dicelab.lab.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Change;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.command.CommandGame;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.run.Runner;
import java.util.ArrayList;
import java.util.List;

/** {@code ablate}: the prototype with each of its rules switched off in turn, against the prototype as it is. */
public final class Ablation implements Experiment {
    private final Request request;
    private final List<Rule> rules;
    private final List<Cell> cells = new ArrayList<>();

    public Ablation(Workshop workshop, Request request) {
        this.request = request;
        Reference prototype = request.prototype("ablate");
        Workshop.Loaded loaded = workshop.load(prototype, request.changes());
        rules = loaded.game().rules();
        if (rules.isEmpty()) {
            throw prototype.error(loaded.input().label() + " has no rule that can be switched off"
                    + (loaded.game() instanceof CommandGame ? "; name the settings that are rules under 'rules'" : ""));
        }
        for (Recipe recipe : request.recipes(workshop, prototype, Request.DEFAULT_POLICY)) {
            cells.add(workshop.cell(recipe));
            rules.forEach(rule ->
                    cells.add(workshop.cell(recipe.varied(List.of(Change.off(rule.path())), "no " + rule.name()))));
        }
    }

    @Override
    public List<String> measures() {
        return Trial.measures(cells);
    }

    @Override
    public ExperimentResult run(Runner runner) {
        String title =
                request.titleOr("What each rule of " + cells.get(0).prototype().label() + " is worth");
        return Trial.play(runner, request, cells, Trial.againstFirstOfEach(rules.size() + 1, cells))
                .result("ablate", title, new Findings.OfAblation(rules));
    }
}
