/** What a game can offer to a charter, beyond its metrics. */
@NullMarked
package dev.dicelab.core.probe;

import org.jspecify.annotations.NullMarked;
