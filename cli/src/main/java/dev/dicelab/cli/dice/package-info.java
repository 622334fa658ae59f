/** The commands about dice alone. */
@NullMarked
package dev.dicelab.cli.dice;

import org.jspecify.annotations.NullMarked;
