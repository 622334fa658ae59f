/** What the runner asks of a cell, and the play loop that answers for games played step by step. */
@NullMarked
package dev.dicelab.core.batch;

import org.jspecify.annotations.NullMarked;
