/** CSV that a spreadsheet reads as it is meant. */
@NullMarked
package dev.dicelab.reports.csv;

import org.jspecify.annotations.NullMarked;
