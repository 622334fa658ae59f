/** Ways to choose cells and read their tallies. Making an experiment checks all its inputs; running it plays the games. */
@NullMarked
package dev.dicelab.lab.experiment;

import org.jspecify.annotations.NullMarked;
