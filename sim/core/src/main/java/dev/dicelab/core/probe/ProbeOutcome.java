package dev.dicelab.core.probe;

import java.util.OptionalLong;

/**
 * What a probe found.
 *
 * @param game the index of a game that shows it, if one does
 */
public record ProbeOutcome(boolean holds, String sentence, Facts facts, OptionalLong game) {
    public static ProbeOutcome of(boolean holds, String sentence, Facts facts) {
        return new ProbeOutcome(holds, sentence, facts, OptionalLong.empty());
    }
}
