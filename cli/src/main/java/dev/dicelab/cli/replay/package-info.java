/** The commands about a single game. */
@NullMarked
package dev.dicelab.cli.replay;

import org.jspecify.annotations.NullMarked;
