/** Single games: shown event by event, played by a person, saved, and verified later. */
@NullMarked
package dev.dicelab.lab.replay;

import org.jspecify.annotations.NullMarked;
