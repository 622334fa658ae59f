/** Pages as one self-contained HTML file, with charts as inline SVG and no scripts. */
@NullMarked
package dev.dicelab.reports.html;

import org.jspecify.annotations.NullMarked;
