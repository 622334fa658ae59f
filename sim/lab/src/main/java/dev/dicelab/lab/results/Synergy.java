package dev.dicelab.lab.results;

import dev.dicelab.lab.stats.Estimate;
import java.util.List;

/** How much more swing two pieces give together than apart. */
public record Synergy(List<String> cards, Estimate size) {}
