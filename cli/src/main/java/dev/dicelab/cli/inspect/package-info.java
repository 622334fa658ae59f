/** The commands that say what there is, and play no batch. */
@NullMarked
package dev.dicelab.cli.inspect;

import org.jspecify.annotations.NullMarked;
