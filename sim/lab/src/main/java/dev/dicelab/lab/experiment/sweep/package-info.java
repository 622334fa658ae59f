/** {@code sweep}: a grid of values. */
@NullMarked
package dev.dicelab.lab.experiment.sweep;

import org.jspecify.annotations.NullMarked;
