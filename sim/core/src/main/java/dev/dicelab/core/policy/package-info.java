/** The contract between a way of playing and the lab. */
@NullMarked
package dev.dicelab.core.policy;

import org.jspecify.annotations.NullMarked;
