package dev.dicelab.core.probe;

import java.util.OptionalLong;

/**
 * What a probe found.
 *
 * @param game the index of a game that shows it, if one does
 */
public record Finding(boolean holds, String sentence, Facts facts, OptionalLong game) {
    public static Finding of(boolean holds, String sentence, Facts facts) {
        return new Finding(holds, sentence, facts, OptionalLong.empty());
    }
}
