/** {@code cards}: what each card is worth. */
@NullMarked
package dev.dicelab.lab.experiment.cards;

import org.jspecify.annotations.NullMarked;
