/** Trained players: what a cell's learner needs, where that is kept, and the file that {@code train} saves. */
@NullMarked
package dev.dicelab.lab.train;

import org.jspecify.annotations.NullMarked;
