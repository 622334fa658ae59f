/** What the game does by itself: effects, blows, statuses, passives, the enemies' moves, and the parts of a turn. */
@NullMarked
package dev.dicelab.prototypes.combat.engine;

import org.jspecify.annotations.NullMarked;
