package dev.dicelab.prototypes.combat.probe;

import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.OptionalLong;

/**
 * Something that a probe saw.
 *
 * @param moment the turn, and in a run the fight
 * @param what a clause of a sentence
 */
record Observation(long game, String moment, String what) {
    static Observation of(long game, Fight fight, String what) {
        return new Observation(
                game,
                (fight.spec.isRun() ? "fight " + (fight.board.progress.encounter() + 1) + ", " : "") + "turn "
                        + fight.board.turn.number(),
                what);
    }

    Observation and(String more) {
        return new Observation(game, moment, what + more);
    }

    /** With sentences to go before and after, which may be empty. */
    ProbeOutcome finding(boolean holds, String before, String after, Facts facts) {
        String sentence = "In game " + game + ", " + moment + ", " + what + ".";
        return new ProbeOutcome(holds, (before + " " + sentence + " " + after).strip(), facts, OptionalLong.of(game));
    }
}
