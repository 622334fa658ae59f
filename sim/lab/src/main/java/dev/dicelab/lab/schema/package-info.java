/** Gathers the declared keys of each kind of file, for its JSON Schema and its help. */
@NullMarked
package dev.dicelab.lab.schema;

import org.jspecify.annotations.NullMarked;
