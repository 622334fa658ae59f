/** What {@code hunt} asks of a fight: its pieces, its builds, and the traits of its moves. */
@NullMarked
package dev.dicelab.prototypes.combat.hunt;

import org.jspecify.annotations.NullMarked;
