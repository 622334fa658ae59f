/** Pages as text for a terminal. */
@NullMarked
package dev.dicelab.reports.text;

import org.jspecify.annotations.NullMarked;
