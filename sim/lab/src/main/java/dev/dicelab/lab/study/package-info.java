/** Experiments one after another, from a study file or from one command. */
@NullMarked
package dev.dicelab.lab.study;

import org.jspecify.annotations.NullMarked;
