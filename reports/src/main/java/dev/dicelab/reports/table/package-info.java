/** Pivots, groups and summaries of a report's items, by Tablesaw. */
@NullMarked
package dev.dicelab.reports.table;

import org.jspecify.annotations.NullMarked;
