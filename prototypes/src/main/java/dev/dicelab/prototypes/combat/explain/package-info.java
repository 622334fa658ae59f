/** Tells what happens in a fight: in words for a replay, and in tables of detail for a report. */
@NullMarked
package dev.dicelab.prototypes.combat.explain;

import org.jspecify.annotations.NullMarked;
