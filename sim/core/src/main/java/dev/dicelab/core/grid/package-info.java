/** A verb's actions as rows and columns of bits, which lets a script decide without listing them. */
@NullMarked
package dev.dicelab.core.grid;

import org.jspecify.annotations.NullMarked;
