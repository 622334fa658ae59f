package dev.dicelab.lab.experiment.ablate;

import dev.dicelab.core.game.Rule;
import dev.dicelab.lab.results.KindResult;
import java.util.List;

/** The rules that were switched off, each in a cell of its own for each policy. */
public record AblationResult(List<Rule> rules) implements KindResult {}
