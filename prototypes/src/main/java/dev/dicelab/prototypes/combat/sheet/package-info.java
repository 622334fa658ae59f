/** Reads a designer's card sheet as it is kept, into the map that {@code cards} would hold in YAML. */
@NullMarked
package dev.dicelab.prototypes.combat.sheet;

import org.jspecify.annotations.NullMarked;
