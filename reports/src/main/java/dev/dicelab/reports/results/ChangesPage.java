package dev.dicelab.reports.results;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.stats.Separation;
import dev.dicelab.reports.changes.Matching;
import dev.dicelab.reports.kinds.Layouts;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Page;
import java.util.ArrayList;
import java.util.List;

/** What differs between two runs of one command line. */
public final class ChangesPage {
    private ChangesPage() {}

    /** One experiment in both runs. */
    private record Part(String title, ExperimentLayout.Changes changes) {}

    public static Page of(Results before, Results after) {
        // A lone experiment takes its title from its files, and is the same one under a new name.
        boolean several = before.experiments().size() > 1 || after.experiments().size() > 1;
        Matching<ExperimentResult> experiments = Matching.of(
                before.experiments(),
                after.experiments(),
                experiment -> List.of(experiment.kind(), several ? experiment.title() : ""));
        List<Part> parts = experiments.pairs().stream()
                .map(pair ->
                        new Part(pair.after().title(), Layouts.of(pair.after()).since(pair.before())))
                .toList();
        Separation bar = Separation.among(parts.stream()
                .mapToInt(part -> part.changes().figures().count())
                .sum());

        List<Block> blocks = new ArrayList<>(experiments.unmatched("Experiments", ExperimentResult::title));
        for (Part part : parts) {
            List<Block> own = new ArrayList<>(part.changes().conclusions());
            own.addAll(part.changes().figures().blocks(bar));
            if (several && !own.isEmpty()) {
                blocks.add(new Block.Note("In \"" + part.title() + "\":"));
            }
            blocks.addAll(own);
        }
        if (blocks.isEmpty()) {
            blocks.add(new Block.Answer("Nothing moved: every metric and verdict is the same."));
        }
        if (parts.stream().anyMatch(part -> part.changes().figures().hasDoubt(bar))) {
            blocks.add(new Block.Note("Separate runs cannot be compared game by game, so only a wide gap is called"
                    + " higher or lower. To judge a small one, keep a copy of the old files and give both"
                    + " prototypes to one 'run'."));
        }
        return Page.of("Since the last good run", blocks);
    }
}
