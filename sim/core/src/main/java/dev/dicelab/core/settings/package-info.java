/** Reads settings files into trees that remember their lines, merges them, and turns their values into types. */
@NullMarked
package dev.dicelab.core.settings;

import org.jspecify.annotations.NullMarked;
