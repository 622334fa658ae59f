/** {@code --plugin}: games, policies and built-ins from a user's jars, and the checks that such code is held to. */
@NullMarked
package dev.dicelab.lab.plugin;

import org.jspecify.annotations.NullMarked;
