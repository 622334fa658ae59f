/** Charters: reading one, the kinds of clause, and playing until each is decided. */
@NullMarked
package dev.dicelab.lab.charter;

import org.jspecify.annotations.NullMarked;
