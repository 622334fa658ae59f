/** The {@code dicelab} command: arguments in, one call to the lab, output out. */
@NullMarked
package dev.dicelab.cli;

import org.jspecify.annotations.NullMarked;
