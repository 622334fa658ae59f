package dev.dicelab.lab.experiment;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Runner;
import java.util.List;
import java.util.Optional;

/** A question whose inputs have all been checked. */
public interface Experiment {
    ExperimentKind kind();

    /** The names of the measures of the games that it plays. */
    List<String> measures();

    ExperimentResult run(Runner runner);

    /** What a reader must know of the cells that it has if it is interrupted, beyond that they are partial. */
    default Optional<String> partialCaveat() {
        return Optional.empty();
    }
}
