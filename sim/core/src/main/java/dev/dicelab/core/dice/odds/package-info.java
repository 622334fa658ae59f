/** Probability distributions over whole numbers: in exact fractions while those stay small, then in floating point. */
@NullMarked
package dev.dicelab.core.dice.odds;

import org.jspecify.annotations.NullMarked;
