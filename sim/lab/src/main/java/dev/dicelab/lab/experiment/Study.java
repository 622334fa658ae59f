package dev.dicelab.lab.experiment;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.run.Monitor;
import dev.dicelab.lab.run.Runner;
import java.util.ArrayList;
import java.util.List;

/** A named list of experiments, all checked before the first is played. */
public record Study(String title, List<Experiment> experiments) {
    /** An experiment by itself. */
    public static Study of(Experiment experiment) {
        return new Study("", List.of(experiment));
    }

    public boolean hasCheck() {
        return experiments.stream().anyMatch(Check.class::isInstance);
    }

    /** The names of the measures of all the games that it plays. */
    public List<String> measures() {
        return experiments.stream()
                .flatMap(experiment -> experiment.measures().stream())
                .distinct()
                .toList();
    }

    /** Plays the experiments in order. A study with no title takes that of its first experiment. */
    public Results run(int threads, Monitor monitor) {
        try (Runner runner = new Runner(threads, monitor)) {
            List<ExperimentResult> results = new ArrayList<>();
            experiments.forEach(experiment -> results.add(experiment.run(runner)));
            return Results.of(title.isEmpty() ? results.get(0).title() : title, results);
        }
    }
}
