/** The values of {@code --vary}, for the experiments that try several. */
@NullMarked
package dev.dicelab.lab.experiment.vary;

import org.jspecify.annotations.NullMarked;
