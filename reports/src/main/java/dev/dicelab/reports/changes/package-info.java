/** How figures differ between two runs, for {@code --watch}. */
@NullMarked
package dev.dicelab.reports.changes;

import org.jspecify.annotations.NullMarked;
