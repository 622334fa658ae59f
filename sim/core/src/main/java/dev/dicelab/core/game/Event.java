package dev.dicelab.core.game;

import java.util.List;

/**
 * Something that happens in a game.
 *
 * @param fields what the numbers given to the listener are, at most three
 */
public record Event(String name, List<String> fields) {}
