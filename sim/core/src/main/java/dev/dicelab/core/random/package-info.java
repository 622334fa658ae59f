/** Seeds and named random streams. What they yield is pinned: a seed means the same games in every release. */
@NullMarked
package dev.dicelab.core.random;

import org.jspecify.annotations.NullMarked;
