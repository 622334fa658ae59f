/** What a game offers to {@code hunt}, and the two quick players that search it: one learns a deck, and one looks for loops. */
@NullMarked
package dev.dicelab.core.hunt;

import org.jspecify.annotations.NullMarked;
