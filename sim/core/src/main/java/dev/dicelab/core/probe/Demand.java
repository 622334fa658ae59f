package dev.dicelab.core.probe;

import java.util.List;

/**
 * What a clause asks of a prototype.
 *
 * @param keys those of the prototype that bear most on it
 */
public record Demand(String sentence, List<String> keys) {
    public static final Demand UNSTATED = new Demand("", List.of());
}
