package dev.dicelab.reports.page;

import dev.dicelab.core.detail.DieView;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.results.Story;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a page. All text in it is plain, and it is for the one who shows it to escape it. */
public sealed interface Block {
    /** More rows than this make a chart unreadable. */
    int MAX_CHART_ROWS = 60;

    /** What the results come to, in a sentence. */
    record Answer(String text) implements Block {}

    record Heading(String text) implements Block {}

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
    record Column(String heading, boolean words, boolean verdicts, List<String> cells) {}

    record Code(String caption, String text) implements Block {}

    /** What is shown only on request, or if {@code open} wherever there is room. */
    record Fold(String title, List<Block> blocks, boolean open) implements Block {
        public Fold(String title, List<Block> blocks) {
            this(title, blocks, false);
        }
    }

    /** Sets of dice, to be drawn side by side. */
    record Dice(String caption, List<DiceSet> sets) implements Block {}

    record DiceSet(String label, List<DieView> dice) {}

    /** A game to step through. */
    record Steps(String caption, Story story) implements Block {}

    /** A band of values to shade. An open end is infinite. */
    record Range(double min, double max) {}

    /** Win rates on a grid. */
    record Heat(String title, String xAxis, String yAxis, List<String> columns, List<String> rows, List<Tile> tiles)
            implements Chart {
        public static final int MAX_COLUMNS = 16;
        public static final int MAX_ROWS = 60;

        /** Whether the names of the columns do not fit side by side. */
        public boolean crowded() {
            return columns.size()
                            * (2
                                    + columns.stream()
                                            .mapToInt(String::length)
                                            .max()
                                            .orElse(0))
                    > 70;
        }
    }

    /** A tile that is not outside the band is outlined. */
    record Tile(int column, int row, double percent, WinBand.Place place) {
        /** Never 0 or 100 unless it is. */
        public String text() {
            return Percent.of(percent / 100, 0).replace("%", "");
        }
    }

    /** The data of a chart. */
    sealed interface Chart extends Block {
        String title();
    }

    /**
     * Estimates with their intervals, one below another.
     *
     * @param differences whether to mark the line of no difference
     */
    record Forest(
            String title,
            String axis,
            List<String> labels,
            List<Estimate> estimates,
            boolean differences,
            @Nullable Range band)
            implements Chart {}

    /** Lines, each with the band of its intervals. */
    record Curves(
            String title,
            String xAxis,
            String yAxis,
            List<Curve> curves,
            @Nullable Range band) implements Chart {}

    record Curve(String name, List<Double> xs, List<Estimate> ys) {}

    /** A bar for each label, one below another, and on it any estimate of the same. */
    record Shares(String title, String axis, List<String> labels, List<Double> values, List<Estimate> estimates)
            implements Chart {}

    record Bars(String title, String xAxis, Details.Bars bars) implements Chart {}
}
