package dev.dicelab.lab.study;

import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.check.Check;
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
        return experiments.stream().flatMap(Experiment::measures).distinct().toList();
    }
}
