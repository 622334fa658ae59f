package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.prototypes.combat.engine.Chance;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.List;

/** Tries an action on a copy of the game, in each way that it can fall, and goes on by default until the line stops. */
abstract class EngineScout implements Scout {
    final Fight after;
    final SignList list = new SignList();

    /** The most default actions that follow one another before a position is judged. */
    private final int longestLine;

    EngineScout(Spec spec, int longestLine) {
        after = new ObservedFight(spec);
        this.longestLine = longestLine;
    }

    /** Returns whether the line stops here. */
    abstract boolean take(Fight fight, int action);

    /** Settles {@link #after} and returns its signs, which mean nothing once the game is over. */
    abstract float[] finish();

    public final List<Sign> signs() {
        return list.all();
    }

    @Override
    public final boolean afterstates(GameState from, int action, long seed, Visitor visitor) {
        Chance chance = after.runner.chance;
        boolean byItself = false;
        chance.firstPath(Chance.Look.PLAN);
        do {
            from.copyInto(after);
            boolean stops = take(after, action);
            byItself |= stops;
            for (int left = longestLine; !stops && left > 0; left--) {
                stops = take(after, after.defaultAction());
            }
            visitor.visit(after, finish(), chance.weight());
        } while (chance.nextPath());
        return byItself;
    }
}
