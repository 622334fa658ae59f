/** What the lab asks of any game: batches. A game that is played by moves yields them through the play loop. */
@NullMarked
package dev.dicelab.lab.game;

import org.jspecify.annotations.NullMarked;
