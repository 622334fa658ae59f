/** The entry points of {@code dicelab}, and what concerns the whole command line: help, completion and {@code --watch}. */
@NullMarked
package dev.dicelab.cli;

import org.jspecify.annotations.NullMarked;
