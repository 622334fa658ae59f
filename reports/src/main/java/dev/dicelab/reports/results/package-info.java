/** Whole pages and CSV tables, from all the experiments of some results. */
@NullMarked
package dev.dicelab.reports.results;

import org.jspecify.annotations.NullMarked;
