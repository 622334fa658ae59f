/** Results as CSV tables, for spreadsheets and scripts. */
@NullMarked
package dev.dicelab.reports.csv;

import org.jspecify.annotations.NullMarked;
