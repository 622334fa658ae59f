package dev.dicelab.core.probe;

import java.util.List;
import java.util.OptionalLong;

/**
 * What a probe found.
 *
 * @param game the index of a game that shows it, if one does
 */
public record ProbeOutcome(boolean holds, String sentence, Facts facts, OptionalLong game, Demand demand) {
    public ProbeOutcome(boolean holds, String sentence, Facts facts, OptionalLong game) {
        this(holds, sentence, facts, game, Demand.UNSTATED);
    }

    public ProbeOutcome demanding(String asked, List<String> keys) {
        return new ProbeOutcome(holds, sentence, facts, game, new Demand(asked, keys));
    }

    public static ProbeOutcome of(boolean holds, String sentence, Facts facts) {
        return new ProbeOutcome(holds, sentence, facts, OptionalLong.empty());
    }
}
