/** The optional ability of a game to say why its results are as they are, as plain tables. */
@NullMarked
package dev.dicelab.core.detail;

import org.jspecify.annotations.NullMarked;
