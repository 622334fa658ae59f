/** The reports that a CI service shows: JUnit XML and Markdown. */
@NullMarked
package dev.dicelab.reports.ci;

import org.jspecify.annotations.NullMarked;
