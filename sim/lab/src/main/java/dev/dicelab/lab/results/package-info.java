/** What commands found, as records. They are also the JSON, which is a public contract: add fields, and never rename one. */
@NullMarked
package dev.dicelab.lab.results;

import org.jspecify.annotations.NullMarked;
