/** The commands that play many games, a file each, and {@code report}, which shows their results again. */
@NullMarked
package dev.dicelab.cli.experiment;

import org.jspecify.annotations.NullMarked;
