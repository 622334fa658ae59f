/** Pages as one self-contained HTML file, which can be read with its script switched off. */
@NullMarked
package dev.dicelab.reports.html;

import org.jspecify.annotations.NullMarked;
