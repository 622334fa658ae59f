/** Tests a game against the contracts, for its author and for the lab. */
@NullMarked
package dev.dicelab.core.conformance;

import org.jspecify.annotations.NullMarked;
