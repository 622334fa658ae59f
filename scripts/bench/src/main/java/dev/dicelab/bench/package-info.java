/** The JMH benchmarks. Each operation is one game, unless its benchmark says otherwise. */
@NullMarked
package dev.dicelab.bench;

import org.jspecify.annotations.NullMarked;
