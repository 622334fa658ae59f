package dev.dicelab.lab.results;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.stats.Estimate;

/** A metric's estimate. */
public record Figure(Metric metric, Estimate estimate) {}
