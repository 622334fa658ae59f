/** Reads a combat file into a {@code Spec}. Each reader declares its keys, from which come its checks, schema and help. */
@NullMarked
package dev.dicelab.prototypes.combat.load;

import org.jspecify.annotations.NullMarked;
