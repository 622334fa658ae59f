/** {@code ablate}: what each rule is worth. */
@NullMarked
package dev.dicelab.lab.experiment.ablate;

import org.jspecify.annotations.NullMarked;
