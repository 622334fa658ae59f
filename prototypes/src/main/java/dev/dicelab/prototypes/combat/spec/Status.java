package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.game.Rule;
import java.util.List;

/**
 * Stacks that any unit can have, and what they do. Its passives are among the prototype's.
 *
 * @param rule its modifiers, as something that can be switched off
 * @param debuff whether gaining it is something that a unit may be shielded from
 * @param grace the tally that marks it as gained in the enemies' part of this turn, or {@link Limits#NO_TALLY}
 */
public record Status(
        Quantity quantity,
        Source source,
        Rule rule,
        Lasts lasts,
        boolean debuff,
        int grace,
        Decay decay,
        List<Modifier> modifiers) {

    public static final int BUILT_IN = 7;

    /** In one prototype, besides those. */
    public static final int MAX = 100;

    /** Where it is written. */
    public enum Source {
        BUILT_IN,
        STATUSES,
        /** One of these is in play even if nothing gives it. */
        COUNTERS,
        GOLD,
        /** It is 1 for a hero who has the relic. */
        RELIC
    }

    /** When it goes back to 0. */
    public enum Lasts {
        TURN,
        FIGHT,
        RUN
    }

    /** At that moment its stacks go so far toward 0. */
    public record Decay(Cue at, int by) {
        public static final Decay NONE = new Decay(Cue.TURN_END, 0);
    }
}
