/** A file for each kind of experiment: its part of a page, its CSV tables, and how two runs of it differ. */
@NullMarked
package dev.dicelab.reports.kinds;

import org.jspecify.annotations.NullMarked;
