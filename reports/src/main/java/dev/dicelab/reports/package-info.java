/** Results in, files out. */
@NullMarked
package dev.dicelab.reports;

import org.jspecify.annotations.NullMarked;
