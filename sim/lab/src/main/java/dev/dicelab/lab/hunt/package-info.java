/** The search behind {@code hunt}: it screens decks, follows up what stands out, and confirms that on fresh games. */
@NullMarked
package dev.dicelab.lab.hunt;

import org.jspecify.annotations.NullMarked;
