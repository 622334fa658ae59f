/** The built-in players. */
@NullMarked
package dev.dicelab.policies;

import org.jspecify.annotations.NullMarked;
