/**
 * Exact sums over games. They merge in any order to the same result, which is why threads cannot change a figure.
 *
 * <p>A tally's {@code write} gives its sums alone, in bytes that depend only on which games it holds. Its {@code merge}
 * of those bytes is the merge of that tally, and needs a tally that was made with the same arguments.
 */
@NullMarked
package dev.dicelab.lab.tally;

import org.jspecify.annotations.NullMarked;
