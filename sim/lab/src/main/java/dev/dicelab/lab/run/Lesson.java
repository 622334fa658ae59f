package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.train.Course;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One training of a cell's learner: a unit of work, as a {@link Chunk} is. */
public record Lesson(Cell cell, int training) {
    public static List<Lesson> all(List<Cell> cells) {
        return cells.stream()
                .flatMap(cell -> IntStream.range(0, cell.trainings()).mapToObj(training -> new Lesson(cell, training)))
                .toList();
    }

    /** Those that the cells still lack, each once. */
    public static List<Lesson> missing(List<Cell> cells) {
        Set<String> keys = new HashSet<>();
        return all(cells).stream()
                .filter(lesson -> !lesson.course().has(lesson.training())
                        && keys.add(lesson.course().key(lesson.training())))
                .toList();
    }

    public Course course() {
        return cell.course().orElseThrow();
    }

    /** Trains here, and keeps what is learnt. */
    public byte[] take() {
        return course().get(training);
    }
}
