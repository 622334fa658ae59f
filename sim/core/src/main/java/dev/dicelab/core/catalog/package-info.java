/** Finds a prototype, policy or study by path or built-in name, and follows its {@code extends}. */
@NullMarked
package dev.dicelab.core.catalog;

import org.jspecify.annotations.NullMarked;
