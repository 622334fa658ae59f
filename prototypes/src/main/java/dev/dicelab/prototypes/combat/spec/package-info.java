/** What a combat file says, checked and immutable. Nothing here changes in play. */
@NullMarked
package dev.dicelab.prototypes.combat.spec;

import org.jspecify.annotations.NullMarked;
