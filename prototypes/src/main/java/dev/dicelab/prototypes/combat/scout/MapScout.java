package dev.dicelab.prototypes.combat.scout;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.prototypes.combat.engine.Chance;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.play.MapMoves;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import java.util.List;

/** Tries the choices between the fights of a map on a copy, as far as the next thing that is drawn or fought. */
final class MapScout implements Scout {
    /** The most choices that follow one another by default, before a position is judged. */
    private static final int LONGEST_LINE = 20;

    private final Fight after;
    private final SignList list = new SignList();
    private final MapSigns writer;
    private final float[] signs;

    MapScout(Spec spec) {
        after = new ObservedFight(spec);
        writer = new MapSigns(after, list);
        signs = new float[list.size()];
    }

    List<Sign> signs() {
        return list.all();
    }

    @Override
    public boolean afterstates(GameState from, int action, long seed, Visitor visitor) {
        Chance chance = after.runner.chance;
        boolean byItself = false;
        chance.firstPath(Chance.Look.PLAN);
        do {
            from.copyInto(after);
            boolean stops = take(after, action);
            byItself |= stops;
            for (int left = LONGEST_LINE; !stops && left > 0; left--) {
                stops = take(after, after.defaultAction());
            }
            if (after.board.hero.isGone()) {
                after.board.progress.end(Outcome.LOSS);
            } else {
                Arrays.fill(signs, 0);
                writer.write(signs);
            }
            visitor.visit(after, signs, chance.weight());
        } while (chance.nextPath());
        return byItself;
    }

    @Override
    public boolean advance(GameState from, int action, GameState into) {
        Fight next = (Fight) into;
        next.runner.chance.firstPath(Chance.Look.STEP);
        from.copyInto(next);
        return !take(next, action);
    }

    /** Returns whether chance comes next. */
    private static boolean take(Fight fight, int action) {
        MapMoves moves = requireNonNull(fight.options.between);
        moves.take(action);
        fight.changed();
        return fight.board.hero.isGone() || !moves.ask() || fight.runner.chance.hasGambled();
    }
}
