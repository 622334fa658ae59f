package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A few cells of a job, as a job that stands by itself.
 *
 * @param own how many of the cells, the first ones, are tallied; the rest are played only to be compared with
 * @param places the position of each cell in the whole job
 */
public record CellBlock(Job job, int own, List<Integer> places) {
    static final int CELLS = 16;

    /** For work that needs a cell, and none of its games. */
    public static CellBlock of(Cell cell) {
        return new CellBlock(new Job("", List.of(cell), List.of(), Set.of()), 1, List.of(0));
    }

    /** Each pair goes to the block of its first cell. */
    static List<CellBlock> of(Job whole) {
        Map<Integer, List<Job.Pair>> pairsByBlock =
                whole.pairs().stream().collect(Collectors.groupingBy(pair -> pair.cell() / CELLS));
        List<CellBlock> blocks = new ArrayList<>();
        for (int first = 0; first < whole.cells().size(); first += CELLS) {
            int own = Math.min(CELLS, whole.cells().size() - first);
            List<Integer> places =
                    new ArrayList<>(IntStream.range(first, first + own).boxed().toList());
            List<Job.Pair> pairs = new ArrayList<>();
            for (Job.Pair pair : pairsByBlock.getOrDefault(first / CELLS, List.of())) {
                if (!places.contains(pair.against())) {
                    places.add(pair.against());
                }
                pairs.add(new Job.Pair(pair.cell() - first, places.indexOf(pair.against())));
            }
            List<Cell> cells = places.stream().map(whole.cells()::get).toList();
            blocks.add(new CellBlock(new Job(whole.seed(), cells, pairs, whole.extras()), own, places));
        }
        return blocks;
    }

    boolean wants(Job.Extra extra) {
        return job.extras().contains(extra);
    }
}
