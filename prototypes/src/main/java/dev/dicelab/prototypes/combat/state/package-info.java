/** A position: one array of numbers, laid out for its prototype, and the parts through which it is read and changed. */
@NullMarked
package dev.dicelab.prototypes.combat.state;

import org.jspecify.annotations.NullMarked;
