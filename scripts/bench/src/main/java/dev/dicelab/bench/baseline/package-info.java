/**
 * What the lab's speed is measured against: each game written out for one file and one policy, with no code of the
 * product's.
 */
@NullMarked
package dev.dicelab.bench.baseline;

import org.jspecify.annotations.NullMarked;
