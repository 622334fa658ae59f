/** The policy that learns a game by playing it: a small network that values positions, a search that uses it, and its training. */
@NullMarked
package dev.dicelab.policies.expert;

import org.jspecify.annotations.NullMarked;
