/** Files in, cells out: a prototype and its policies, resolved, changed and checked before any game is played. */
@NullMarked
package dev.dicelab.lab.cell;

import org.jspecify.annotations.NullMarked;
