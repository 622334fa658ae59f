/** Figures, players and comparisons in the words of a sentence, for findings and reports. */
@NullMarked
package dev.dicelab.lab.prose;

import org.jspecify.annotations.NullMarked;
