/** {@code tune}: the search for values that hit some targets. */
@NullMarked
package dev.dicelab.lab.experiment.tune;

import org.jspecify.annotations.NullMarked;
