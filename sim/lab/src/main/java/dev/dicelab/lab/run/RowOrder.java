package dev.dicelab.lab.run;

import dev.dicelab.lab.tally.MeasureRows;
import java.util.List;

/**
 * Hands on the rows of one block in stretches of equal length, cell by cell. So their order does not show where chunks
 * were cut to fit the saved games.
 */
final class RowOrder {
    private final CellBlock block;
    private final List<String> ids;
    private final int stretch;
    private final long to;
    private final Monitor monitor;
    private double[][] held = new double[0][];
    private int count;

    /** The ids are those of the whole job, and {@code to} is the end of the games. */
    RowOrder(CellBlock block, List<String> ids, int stretch, long to, Monitor monitor) {
        this.block = block;
        this.ids = ids;
        this.stretch = stretch;
        this.to = to;
        this.monitor = monitor;
    }

    /** The next games, of each cell. */
    void add(List<MeasureRows> cells) {
        for (int game = 0; game < cells.get(0).count(); game++) {
            if (count == 0) {
                held = cells.stream()
                        .map(rows -> new double[stretch * rows.width()])
                        .toArray(double[][]::new);
            }
            for (int cell = 0; cell < held.length; cell++) {
                MeasureRows rows = cells.get(cell);
                for (int measure = 0; measure < rows.width(); measure++) {
                    held[cell][count * rows.width() + measure] = rows.get(game, measure);
                }
            }
            count++;
            long end = cells.get(0).first() + game + 1;
            if (count == stretch || end == to) {
                handOn(end - count);
            }
        }
    }

    private void handOn(long first) {
        for (int cell = 0; cell < held.length; cell++) {
            List<String> measures = block.job().cells().get(cell).measures();
            monitor.rows(
                    ids.get(block.places().get(cell)),
                    measures,
                    new MeasureRows(held[cell], measures.size(), first, count));
        }
        count = 0;
    }
}
