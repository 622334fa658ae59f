/** What replays ask of a game, beyond the public ability {@code Narrated}. */
@NullMarked
package dev.dicelab.core.replay;

import org.jspecify.annotations.NullMarked;
