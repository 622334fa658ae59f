/** What a game offers to a player that learns it, and what the lab needs in order to train one. */
@NullMarked
package dev.dicelab.core.learn;

import org.jspecify.annotations.NullMarked;
