/** The experiment {@code hunt}. */
@NullMarked
package dev.dicelab.lab.experiment.hunt;

import org.jspecify.annotations.NullMarked;
