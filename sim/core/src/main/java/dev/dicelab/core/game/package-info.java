/** The contract between a game and the lab. */
@NullMarked
package dev.dicelab.core.game;

import org.jspecify.annotations.NullMarked;
