/** Whom or what an effect goes to: a unit, a group, a face or a pile. */
@NullMarked
package dev.dicelab.prototypes.combat.spec.aim;

import org.jspecify.annotations.NullMarked;
