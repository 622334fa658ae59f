/** What experiments found, as plain data, and its JSON form. Reports are drawn from this alone. */
@NullMarked
package dev.dicelab.lab.results;

import org.jspecify.annotations.NullMarked;
