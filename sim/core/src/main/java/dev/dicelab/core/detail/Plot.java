package dev.dicelab.core.detail;

import java.util.List;

/**
 * A chart of some columns of a {@link DetailTable}. Rows that are named by numbers give a line for each column; other
 * rows give the first column's estimates, one below another.
 *
 * @param axis what the columns measure
 */
public record Plot(String title, String axis, List<String> columns) {}
