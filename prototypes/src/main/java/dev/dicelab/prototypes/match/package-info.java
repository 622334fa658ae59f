/** The two-seat dice match. {@link DiceHall}, {@link MatchOptions}, {@link MatchEvent} and {@link MatchStatus} are public API. */
@NullMarked
package dev.dicelab.prototypes.match;

import org.jspecify.annotations.NullMarked;
