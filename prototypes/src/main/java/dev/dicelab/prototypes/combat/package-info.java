/** The etch/scrape/nudge fight. {@code Fight} holds the order of a turn; the rules are in {@code docs/reference/combat.md}. */
@NullMarked
package dev.dicelab.prototypes.combat;

import org.jspecify.annotations.NullMarked;
