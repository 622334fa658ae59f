/** {@code run}: prototypes and policies side by side. */
@NullMarked
package dev.dicelab.lab.experiment.run;

import org.jspecify.annotations.NullMarked;
