/** The pages and tables of {@code odds} and {@code roll}. */
@NullMarked
package dev.dicelab.reports.dice;

import org.jspecify.annotations.NullMarked;
