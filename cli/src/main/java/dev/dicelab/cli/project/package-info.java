/** The commands that write the files of a designer's project. */
@NullMarked
package dev.dicelab.cli.project;

import org.jspecify.annotations.NullMarked;
