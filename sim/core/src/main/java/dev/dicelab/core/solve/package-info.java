/** The optional ability of a game to give exact answers, and the shape of those answers. */
@NullMarked
package dev.dicelab.core.solve;

import org.jspecify.annotations.NullMarked;
