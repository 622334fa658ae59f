package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.hunt.Gauges;
import java.util.ArrayList;
import java.util.List;

/** Notes the length and the biggest turn of each fight that it watches. */
final class FightLog implements Watcher {
    final List<RealFights.Fought> fights = new ArrayList<>();

    private final Gauges gauges;
    private int fight;
    private int turn;
    private long beforeFight;
    private long beforeTurn;
    private long biggest;

    FightLog(Gauges gauges) {
        this.gauges = gauges;
    }

    @Override
    public void chose(GameState state, int action) {
        if (gauges.fight(state) != fight) {
            endFight(state, true);
            fight = gauges.fight(state);
        }
        if (gauges.turn(state) != turn && turn > 0) {
            endTurn(state);
        }
        turn = gauges.turn(state);
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        turn = gauges.turn(state);
        endFight(state, state.outcome() == Outcome.WIN);
        fight = 0;
        beforeFight = beforeTurn = 0;
    }

    private void endTurn(GameState state) {
        biggest = Math.max(biggest, gauges.dealt(state) - beforeTurn);
        beforeTurn = gauges.dealt(state);
    }

    private void endFight(GameState state, boolean won) {
        endTurn(state);
        fights.add(new RealFights.Fought(fight, turn, won, beforeTurn - beforeFight, biggest));
        beforeFight = beforeTurn;
        biggest = 0;
        turn = 0;
    }
}
