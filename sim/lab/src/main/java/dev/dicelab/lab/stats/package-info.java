/** Tallies in, 95% intervals and verdicts out. {@code docs/internals/methods.md} gives the methods. */
@NullMarked
package dev.dicelab.lab.stats;

import org.jspecify.annotations.NullMarked;
