/** The kinds of charter clause that only a fight can answer, and the watchers that gather their evidence. */
@NullMarked
package dev.dicelab.prototypes.combat.probe;

import org.jspecify.annotations.NullMarked;
