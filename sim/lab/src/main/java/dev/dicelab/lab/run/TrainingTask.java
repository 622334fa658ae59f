package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.train.TrainingRuns;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One training of a cell's learner: a unit of work, as a {@link Chunk} is. */
public record TrainingTask(Cell cell, int training) {
    public static List<TrainingTask> all(List<Cell> cells) {
        return cells.stream()
                .flatMap(cell ->
                        IntStream.range(0, cell.trainings()).mapToObj(training -> new TrainingTask(cell, training)))
                .toList();
    }

    /** Those that the cells still lack, each once. */
    public static List<TrainingTask> missing(List<Cell> cells) {
        Set<String> keys = new HashSet<>();
        return all(cells).stream()
                .filter(task -> !task.runs().has(task.training())
                        && keys.add(task.runs().key(task.training())))
                .toList();
    }

    public TrainingRuns runs() {
        return cell.runs().orElseThrow();
    }

    /** Trains here, and keeps what is learnt. */
    public byte[] take() {
        return runs().get(training);
    }
}
