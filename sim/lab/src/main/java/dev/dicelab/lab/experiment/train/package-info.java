/** {@code train}: a learner's trainings, to be saved. */
@NullMarked
package dev.dicelab.lab.experiment.train;

import org.jspecify.annotations.NullMarked;
