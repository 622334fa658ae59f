/** What the player does: which actions are legal, what they cost, and how each is carried out. */
@NullMarked
package dev.dicelab.prototypes.combat.play;

import org.jspecify.annotations.NullMarked;
