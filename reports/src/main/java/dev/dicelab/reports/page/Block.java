package dev.dicelab.reports.page;

import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;

/** A part of a page. All text in it is plain, and it is for the one who shows it to escape it. */
public sealed interface Block {
    /** What the results come to, in a sentence. */
    record Answer(String text) implements Block {}

    record Note(String text) implements Block {}

    record Warning(String text) implements Block {}

    /**
     * A table of text, whose first few columns name the rows. It is no Tablesaw table, since loading that class scans the
     * class path and would add a second to every command.
     */
    record Grid(String caption, List<Column> columns, int keyColumns) implements Block {
        public int rowCount() {
            return columns.get(0).cells().size();
        }
    }

    /** A column of words, or else of numbers. Words that are verdicts may be coloured. */
    record Column(String heading, boolean words, boolean verdicts, List<String> cells) {
        public Column(String heading, boolean words, List<String> cells) {
            this(heading, words, false, cells);
        }
    }

    record Code(String caption, String text) implements Block {}

    /** What is shown only on request. */
    record Fold(String title, List<Block> blocks) implements Block {}

    /** The data of a chart. */
    sealed interface Chart extends Block {
        String title();
    }

    /**
     * Estimates with their intervals, one below another.
     *
     * @param differences whether to mark the line of no difference
     */
    record Forest(String title, String axis, List<String> labels, List<Estimate> estimates, boolean differences)
            implements Chart {}

    /** Lines, each with the band of its intervals. */
    record Curves(String title, String xAxis, String yAxis, List<Curve> curves) implements Chart {}

    record Curve(String name, List<Double> xs, List<Estimate> ys) {}

    /** A bar for each label, one below another. */
    record Shares(String title, String axis, List<String> labels, List<Double> values) implements Chart {}

    record Bars(String title, String xAxis, Details.Bars bars) implements Chart {}
}
