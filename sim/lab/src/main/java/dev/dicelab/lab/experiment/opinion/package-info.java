/** The expert's second opinion of an experiment that a script has played. */
@NullMarked
package dev.dicelab.lab.experiment.opinion;

import org.jspecify.annotations.NullMarked;
