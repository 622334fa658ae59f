/** The one runner: cells in, chunks of games on all cores, tallies out. */
@NullMarked
package dev.dicelab.lab.run;

import org.jspecify.annotations.NullMarked;
