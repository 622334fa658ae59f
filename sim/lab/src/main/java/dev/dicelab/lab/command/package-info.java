/** {@code game: command}: games that a program of the user's plays, asked for and answered in JSON Lines. */
@NullMarked
package dev.dicelab.lab.command;

import org.jspecify.annotations.NullMarked;
