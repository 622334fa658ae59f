/** The games of a command: who plays them, the progress bar, and what is said when they are stopped or fail. */
@NullMarked
package dev.dicelab.cli.run;

import org.jspecify.annotations.NullMarked;
