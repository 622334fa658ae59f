/** Pig: the smallest game on the contracts, and so the one to read before writing another. */
@NullMarked
package dev.dicelab.prototypes.pig;

import org.jspecify.annotations.NullMarked;
