/** Declares each key of a settings file once, for its reader's checks, its JSON Schema and its help. */
@NullMarked
package dev.dicelab.core.keys;

import org.jspecify.annotations.NullMarked;
