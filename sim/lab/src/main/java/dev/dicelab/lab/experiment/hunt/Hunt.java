package dev.dicelab.lab.experiment.hunt;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.hunt.Hunting;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Runner;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code hunt}: what is broken in a pool of cards, with no hint of where to look. */
public final class Hunt extends Experiment {
    /** A study's own {@code games} are for each cell, and would be far too few for a budget. */
    public static final ExperimentKind KIND = ExperimentKind.of(
            "hunt",
            "The combos, loops and dead cards of this prototype's pool.",
            written -> new Hunt(
                    written.factory(), written.request(), written.setting().find("games")));

    private final Hunting hunting;
    private final long budget;

    public Hunt(CellFactory factory, Request request, Optional<Setting> games) {
        super(KIND, request);
        hunting = new Hunting(factory, request.prototype(KIND.name()), request.changes());
        budget = hunting.budget(games);
    }

    @Override
    public ExperimentResult run(Runner runner) {
        runner.monitor().begin(budget);
        Hunting.Haul haul =
                hunting.run(runner, request.seed(), budget, Hunting.RISK, EnumSet.allOf(Discovery.Kind.class));
        String label = hunting.cell().prototype().label();
        return new ExperimentResult(
                KIND.name(),
                request.titleOr("What is broken in " + label),
                request.seed(),
                List.of(),
                List.of(),
                Stream.concat(hunting.cell().warnings().stream(), haul.warnings().stream())
                        .toList(),
                new HuntResult(label, haul.findings(), haul.survey(), haul.synergies(), haul.builds()));
    }
}
