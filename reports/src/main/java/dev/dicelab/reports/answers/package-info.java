/** What an experiment comes to, in a sentence or two. A sentence claims only what the intervals bear out. */
@NullMarked
package dev.dicelab.reports.answers;

import org.jspecify.annotations.NullMarked;
