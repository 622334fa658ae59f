package dev.dicelab.prototypes.combat.scout;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.prototypes.combat.engine.Chance;
import dev.dicelab.prototypes.combat.play.MapMoves;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;

/** Tries the choices between the fights of a map on a copy, as far as the next thing that is drawn or fought. */
final class MapScout extends EngineScout {
    private static final int LONGEST_LINE = 20;

    private final MapSigns writer;
    private final float[] signs;

    MapScout(Spec spec) {
        super(spec, LONGEST_LINE);
        writer = new MapSigns(after, list);
        signs = new float[list.size()];
    }

    @Override
    public boolean advance(GameState from, int action, GameState into) {
        Fight next = (Fight) into;
        next.runner.chance.firstPath(Chance.Look.STEP);
        from.copyInto(next);
        return !take(next, action);
    }

    /** Returns whether chance comes next. */
    @Override
    boolean take(Fight fight, int action) {
        MapMoves moves = requireNonNull(fight.options.between);
        moves.take(action);
        fight.changed();
        return fight.board.hero.isGone() || !moves.ask() || fight.runner.chance.hasGambled();
    }

    @Override
    float[] finish() {
        if (after.board.hero.isGone()) {
            after.board.progress.end(Outcome.LOSS);
        } else {
            Arrays.fill(signs, 0);
            writer.write(signs);
        }
        return signs;
    }
}
