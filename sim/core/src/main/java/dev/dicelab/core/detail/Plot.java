package dev.dicelab.core.detail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chart of some columns of a {@link DetailTable}. Rows that are named by numbers give a line for each column; other
 * rows give the first column's estimates, one below another.
 *
 * @param axis what the columns measure
 * @param against if it is given, each row is a dot: the first column against this one
 */
public record Plot(
        String title,
        String axis,
        List<String> columns,
        @Nullable String against) {
    public Plot(String title, String axis, List<String> columns) {
        this(title, axis, columns, null);
    }
}
