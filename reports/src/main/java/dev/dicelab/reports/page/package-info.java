/** A report as plain blocks, which the terminal, the HTML page and Markdown all show. */
@NullMarked
package dev.dicelab.reports.page;

import org.jspecify.annotations.NullMarked;
