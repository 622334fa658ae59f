/** {@code solve}: exact figures. */
@NullMarked
package dev.dicelab.lab.experiment.solve;

import org.jspecify.annotations.NullMarked;
