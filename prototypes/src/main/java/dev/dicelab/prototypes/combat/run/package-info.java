/** What lies outside one fight: the way through a run, its rewards, and the figures of a finished game. */
@NullMarked
package dev.dicelab.prototypes.combat.run;

import org.jspecify.annotations.NullMarked;
