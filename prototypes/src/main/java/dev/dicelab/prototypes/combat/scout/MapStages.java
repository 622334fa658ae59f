package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.View;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.learn.Staged;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.RunProgress;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.List;

/** A run over a map, as fights and the choices between them. */
public record MapStages(Spec spec) implements Staged {
    /** As a share of the hero's HP. */
    private static final double BOUT_SCALE = 0.12;

    @Override
    public boolean isBetween(View view) {
        return ((Fight) view).board.isBetween();
    }

    @Override
    public void confine(GameState state) {
        ((Fight) state).board.progress.setFocus(RunProgress.PRACTISING);
    }

    @Override
    public void release(GameState state) {
        ((Fight) state).resume();
    }

    @Override
    public double boutScale() {
        return BOUT_SCALE * spec.hero().health().highestMax();
    }

    @Override
    public List<Sign> signsBetween() {
        return new MapScout(spec).signs();
    }

    @Override
    public Scout newScoutBetween() {
        return new MapScout(spec);
    }
}
