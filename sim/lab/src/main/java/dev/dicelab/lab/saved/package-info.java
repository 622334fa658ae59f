/** Finished games on disk, so that a run goes on where it stopped. It keeps bytes, and does not know what they mean. */
@NullMarked
package dev.dicelab.lab.saved;

import org.jspecify.annotations.NullMarked;
