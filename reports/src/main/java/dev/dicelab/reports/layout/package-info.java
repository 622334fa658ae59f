/** The parts of a page that the kinds of experiment share. */
@NullMarked
package dev.dicelab.reports.layout;

import org.jspecify.annotations.NullMarked;
