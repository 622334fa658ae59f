/** Tallies in, 95% intervals and verdicts out. {@code docs/reference/statistics.md} gives the methods in a designer's terms. */
@NullMarked
package dev.dicelab.lab.stats;

import org.jspecify.annotations.NullMarked;
