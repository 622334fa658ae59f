/** Roll tables as people write them: rows with weights or with ranges of a roll, in text, a sheet or Foundry's JSON. */
@NullMarked
package dev.dicelab.core.dice.table;

import org.jspecify.annotations.NullMarked;
