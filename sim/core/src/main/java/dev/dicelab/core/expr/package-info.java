/** Expressions over a game's variables: parsed and checked once, then compiled to JVM code. They serve scripts, and know nothing of them. */
@NullMarked
package dev.dicelab.core.expr;

import org.jspecify.annotations.NullMarked;
