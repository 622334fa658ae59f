/** The built-in prototypes. Each game has a package of its own below this one. */
@NullMarked
package dev.dicelab.prototypes;

import org.jspecify.annotations.NullMarked;
