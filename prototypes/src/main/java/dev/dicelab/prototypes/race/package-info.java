/** What the dice match and Pig have in common: two seats race to a target, and risk a turn's points with every throw. */
@NullMarked
package dev.dicelab.prototypes.race;

import org.jspecify.annotations.NullMarked;
