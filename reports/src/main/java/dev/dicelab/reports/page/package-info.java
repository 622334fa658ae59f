/** Turns results into a page of plain blocks, which the terminal and the HTML report both show. */
@NullMarked
package dev.dicelab.reports.page;

import org.jspecify.annotations.NullMarked;
