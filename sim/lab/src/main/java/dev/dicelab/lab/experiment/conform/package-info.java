/** {@code conform}: whether a game keeps the contracts. */
@NullMarked
package dev.dicelab.lab.experiment.conform;

import org.jspecify.annotations.NullMarked;
