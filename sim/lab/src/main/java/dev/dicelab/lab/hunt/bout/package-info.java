/** The units of a hunt's work. Each is a plain request with a plain answer, so that it can be saved or sent to a cluster. */
@NullMarked
package dev.dicelab.lab.hunt.bout;

import org.jspecify.annotations.NullMarked;
