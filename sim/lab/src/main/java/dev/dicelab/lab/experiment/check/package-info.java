/** {@code check}: a charter's verdicts. */
@NullMarked
package dev.dicelab.lab.experiment.check;

import org.jspecify.annotations.NullMarked;
