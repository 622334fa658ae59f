package dev.dicelab.reports.page;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.Results;
import java.util.ArrayList;
import java.util.List;

/** What differs between two runs of one command line. */
public final class ChangesPage {
    private ChangesPage() {}

    /** One experiment in both runs. */
    private record Part(String title, List<Block> conclusions, FigureChangeBlocks figures) {
        static Part of(ExperimentResult before, ExperimentResult after) {
            if (before.findings() instanceof Findings.OfCheck was && after.findings() instanceof Findings.OfCheck now) {
                // Its cells stop early, which their intervals do not allow for.
                return new Part(after.title(), ChangeBlocks.ofCheck(was, now), new FigureChangeBlocks());
            }
            List<Block> proposal =
                    before.findings() instanceof Findings.OfTune was && after.findings() instanceof Findings.OfTune now
                            ? ChangeBlocks.ofTune(was, now)
                            : List.of();
            return new Part(after.title(), proposal, new FigureChangeBlocks(before, after));
        }
    }

    public static Page of(Results before, Results after) {
        // A lone experiment takes its title from its files, and is the same one under a new name.
        boolean several = before.experiments().size() > 1 || after.experiments().size() > 1;
        Matching<ExperimentResult> experiments = Matching.of(
                before.experiments(),
                after.experiments(),
                experiment -> List.of(experiment.kind(), several ? experiment.title() : ""));
        List<Part> parts = experiments.pairs().stream()
                .map(pair -> Part.of(pair.before(), pair.after()))
                .toList();
        double bar = FigureChange.bar(
                parts.stream().mapToInt(part -> part.figures().count()).sum());

        List<Block> blocks = new ArrayList<>(experiments.unmatched("Experiments", ExperimentResult::title));
        for (Part part : parts) {
            List<Block> own = new ArrayList<>(part.conclusions());
            own.addAll(part.figures().blocks(bar));
            if (several && !own.isEmpty()) {
                blocks.add(new Block.Note("In \"" + part.title() + "\":"));
            }
            blocks.addAll(own);
        }
        if (blocks.isEmpty()) {
            blocks.add(new Block.Answer("Nothing moved: every metric and verdict is the same."));
        }
        if (parts.stream().anyMatch(part -> part.figures().hasDoubt(bar))) {
            blocks.add(new Block.Note("Separate runs cannot be compared game by game, so only a wide gap is called"
                    + " higher or lower. To judge a small one, keep a copy of the old files and give both"
                    + " prototypes to one 'run'."));
        }
        return new Page("", List.of(new Page.Section("Since the last good run", blocks)));
    }
}
