/** Charts, drawn by JFreeChart, as the marks of an SVG picture whose colours are left to the page. */
@NullMarked
package dev.dicelab.reports.svg;

import org.jspecify.annotations.NullMarked;
