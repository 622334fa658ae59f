/** What a player can see and work out: the names that scripts and formulas read, and looks ahead on a copy. */
@NullMarked
package dev.dicelab.prototypes.combat.observe;

import org.jspecify.annotations.NullMarked;
