package dev.dicelab.lab.experiment.hunt;

import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.results.Style;
import dev.dicelab.lab.results.Survey;
import dev.dicelab.lab.results.Synergy;
import java.util.List;

/**
 * What a hunt found.
 *
 * @param synergies those of every pair among a few pieces that stood out
 * @param builds the best deck of each style, the best first
 */
public record HuntResult(
        String prototype,
        List<Discovery> findings,
        Survey searched,
        @LineEach List<Synergy> synergies,
        List<Style> builds)
        implements KindResult {}
