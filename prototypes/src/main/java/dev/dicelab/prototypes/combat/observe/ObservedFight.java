package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.turn.Fight;
import org.jspecify.annotations.Nullable;

/** A fight together with what its player works out. Every state of a combat game is one. */
public final class ObservedFight extends Fight {
    public final VisibleValues visible;
    public final Lookahead lookahead;

    final @Nullable PairGains pair;

    // Made on first use.
    private @Nullable RoomFacts roomFacts;
    private @Nullable Prospects prospects;
    private @Nullable TypicalCard typical;

    public ObservedFight(Spec spec) {
        this(spec, false);
    }

    ObservedFight(Spec spec, boolean isForecast) {
        super(spec);
        visible = new VisibleValues(this);
        pair = PairGains.serves(spec) ? new PairGains(this, visible) : null;
        lookahead = new Lookahead(this, isForecast);
    }

    RoomFacts roomFacts() {
        if (roomFacts == null) {
            roomFacts = new RoomFacts(board);
        }
        return roomFacts;
    }

    TypicalCard typical() {
        if (typical == null) {
            typical = new TypicalCard(this);
        }
        return typical;
    }

    Prospects prospects() {
        if (prospects == null) {
            prospects = new Prospects(this);
        }
        return prospects;
    }
}
