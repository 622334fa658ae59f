/** Exact sums over games. They merge in any order to the same result, which is why threads cannot change a figure. */
@NullMarked
package dev.dicelab.lab.tally;

import org.jspecify.annotations.NullMarked;
