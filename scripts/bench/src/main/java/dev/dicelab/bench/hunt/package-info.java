/** Measures {@code hunt} as a detector, on pools of cards that are made at random with and without planted faults. */
@NullMarked
package dev.dicelab.bench.hunt;

import org.jspecify.annotations.NullMarked;
