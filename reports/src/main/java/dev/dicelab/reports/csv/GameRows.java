package dev.dicelab.reports.csv;

import dev.dicelab.lab.tally.MeasureRows;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** Streams a row for every game, holding none in memory. */
public final class GameRows {
    public static final String NAME = "games.csv";
    private static final String START = "experiment,cell,game,";

    private final Writer out;
    private final List<String> columns;

    /** Writes the header. The columns are the measures of all the games to come. */
    public GameRows(Writer out, List<String> columns) throws IOException {
        this.out = out;
        this.columns = columns;
        out.write(START
                + CSVFormat.DEFAULT.format(columns.stream().map(Csv::guarded).toArray()) + "\n");
    }

    public void write(int experiment, String cell, List<String> measures, MeasureRows rows) throws IOException {
        String start = CSVFormat.DEFAULT.format(experiment, Csv.guarded(cell)) + ",";
        int[] positions = columns.stream().mapToInt(measures::indexOf).toArray();
        StringBuilder text = new StringBuilder();
        for (int game = 0; game < rows.count(); game++) {
            text.append(start).append(rows.first() + game);
            for (int position : positions) {
                text.append(',').append(position < 0 ? "" : Csv.digits(rows.get(game, position)));
            }
            text.append('\n');
        }
        out.append(text);
    }
}
