package dev.dicelab.lab.experiment;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Runner;
import java.util.List;

/** A question whose inputs have all been checked. */
public interface Experiment {
    /** The names of the measures of the games that it plays. */
    List<String> measures();

    ExperimentResult run(Runner runner);
}
