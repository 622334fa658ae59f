/** Script policies: a priority list of rules, checked and compiled before any game. */
@NullMarked
package dev.dicelab.policies.script;

import org.jspecify.annotations.NullMarked;
