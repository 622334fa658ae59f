/** Dice notation: parsing, rolling and exact means. */
@NullMarked
package dev.dicelab.core.dice.notation;

import org.jspecify.annotations.NullMarked;
