/** Reads lists of effects and the formulas in them, wherever in a combat file they stand. */
@NullMarked
package dev.dicelab.prototypes.combat.load.effects;

import org.jspecify.annotations.NullMarked;
