/** What {@code roll} and {@code odds} take: notation, dice pieces and roll rules, and the files that hold them. */
@NullMarked
package dev.dicelab.core.dice.piece;

import org.jspecify.annotations.NullMarked;
