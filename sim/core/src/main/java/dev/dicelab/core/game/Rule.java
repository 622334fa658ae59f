package dev.dicelab.core.game;

/**
 * A rule that a prototype can do without.
 *
 * @param path the key to set to {@code off}
 * @param sentence the rule as one would teach it
 */
public record Rule(String name, String path, String sentence) {}
