package dev.dicelab.lab.study;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellNames;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.results.PartialResults;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.run.Progress;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.tally.CellTally;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A study being played, which another thread can ask what is known so far. */
public final class StudyRun {
    private final Study study;
    private final Runner runner;
    private final Progress progress;
    /** All but the last experiment, as they end; changed only under the lock of the progress. */
    private final List<ExperimentResult> finished = new ArrayList<>();

    public StudyRun(Study study, Runner runner) {
        this.study = study;
        this.runner = runner;
        this.progress = runner.progress();
    }

    /** Plays the experiments in order. A study with no title takes that of its first experiment. */
    public Results play() {
        List<ExperimentResult> results = new ArrayList<>();
        for (Experiment experiment : study.experiments()) {
            synchronized (progress) {
                finished.clear();
                finished.addAll(results);
                progress.forgetCells();
            }
            results.add(experiment.run(runner));
        }
        return titled(results, results.get(0));
    }

    public PartialResults soFar() {
        return progress.read((seed, cells, tallies) -> {
            ExperimentResult unfinished = unfinished(seed, cells, tallies);
            return new PartialResults(
                    titled(List.copyOf(finished), finished.isEmpty() ? unfinished : finished.get(0)), unfinished);
        });
    }

    private Results titled(List<ExperimentResult> results, ExperimentResult first) {
        return Results.of(study.title().isEmpty() ? first.title() : study.title(), results);
    }

    private ExperimentResult unfinished(String seed, List<Cell> cells, List<Optional<CellTally>> tallies) {
        Experiment experiment = study.experiments().get(finished.size());
        CellNames names = CellNames.of(cells);
        List<CellResult> results = new ArrayList<>();
        Set<String> warnings = new LinkedHashSet<>();
        for (int i = 0; i < cells.size(); i++) {
            if (tallies.get(i).isPresent()) {
                results.add(CellResult.of(cells.get(i), names, i, tallies.get(i).get()));
                warnings.addAll(cells.get(i).warnings());
            }
        }
        List<String> said = new ArrayList<>(List.of(account(results.size(), cells.size())));
        if (!results.isEmpty()) {
            experiment.partialCaveat().ifPresent(said::add);
        }
        said.addAll(warnings);
        String kind = experiment.kind().name();
        return new ExperimentResult(
                kind, "Partial results of " + kind, seed, results, List.of(), said, new KindResult.None());
    }

    private String account(int begun, int cells) {
        StringBuilder text = new StringBuilder("These results are partial: the command was interrupted");
        if (study.experiments().size() > 1) {
            text.append(" in part " + (finished.size() + 1) + " of "
                    + study.experiments().size());
        }
        if (begun == 0) {
            return text + " before it had a figure.";
        }
        text.append(". Each figure is of the games that its variant had finished, and nothing is compared or judged.");
        return begun == cells ? text.toString() : text + " " + (cells - begun) + " of " + cells + " variants had none.";
    }
}
