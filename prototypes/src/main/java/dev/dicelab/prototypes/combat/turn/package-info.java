/** A fight as the lab plays it: the board, the engine and the player's moves, put together in the order of a turn. */
@NullMarked
package dev.dicelab.prototypes.combat.turn;

import org.jspecify.annotations.NullMarked;
