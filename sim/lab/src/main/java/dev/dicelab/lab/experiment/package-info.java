/** What all experiments share. Making one checks its inputs, and running it plays the games. Each kind has a package within this one. */
@NullMarked
package dev.dicelab.lab.experiment;

import org.jspecify.annotations.NullMarked;
