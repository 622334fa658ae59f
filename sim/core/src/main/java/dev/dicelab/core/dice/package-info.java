/** Dice notation: parsing, rolling and exact means. */
@NullMarked
package dev.dicelab.core.dice;

import org.jspecify.annotations.NullMarked;
