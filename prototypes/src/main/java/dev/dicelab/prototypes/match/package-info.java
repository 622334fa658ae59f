/** The two-seat dice match. The rules are in {@code docs/match.md}. */
@NullMarked
package dev.dicelab.prototypes.match;

import org.jspecify.annotations.NullMarked;
