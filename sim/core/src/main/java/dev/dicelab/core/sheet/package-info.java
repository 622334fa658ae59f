/** Rows of cells, as people keep them in CSV, a workbook or Markdown. What the rows mean is for the caller to say. */
@NullMarked
package dev.dicelab.core.sheet;

import org.jspecify.annotations.NullMarked;
