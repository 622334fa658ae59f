/** A fight as a player that learns sees it: the signs of a position, and where a move leads. */
@NullMarked
package dev.dicelab.prototypes.combat.scout;

import org.jspecify.annotations.NullMarked;
