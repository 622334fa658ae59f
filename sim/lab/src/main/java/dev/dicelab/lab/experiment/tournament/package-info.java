/** {@code tournament}: policies against each other. */
@NullMarked
package dev.dicelab.lab.experiment.tournament;

import org.jspecify.annotations.NullMarked;
