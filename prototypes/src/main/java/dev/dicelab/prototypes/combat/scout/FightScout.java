package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.engine.Chance;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs the engine on a copy, as far as the next roll of the table's dice, the next draw or the end of the turn. */
public final class FightScout extends EngineScout {
    /** A turn that could go on for ever is ended after this many moves. */
    private static final int LONGEST_TURN = 100;

    private final TurnSigns turn;
    private final UnitSigns units;
    private final CardSigns cards;
    private final @Nullable SlotSigns slots;
    private final @Nullable PoolSigns pool;
    private final float[] signs;

    public FightScout(Spec spec) {
        super(spec, LONGEST_TURN);
        turn = new TurnSigns(after.board, list);
        units = new UnitSigns(after.board, list);
        cards = new CardSigns(after.board, list);
        slots = spec.hasSlots() ? new SlotSigns(after, list) : null;
        pool = spec.hasPool() ? new PoolSigns(after, list) : null;
        signs = new float[list.size()];
    }

    @Override
    public void start(GameState state, long seed) {
        ((Fight) state).start(seed, 0, 0);
    }

    /** Cards wait in their slots for the roll, so there the order of moves hardly matters, and one at a time will do. */
    @Override
    public boolean advance(GameState from, int action, GameState into) {
        Fight next = (Fight) into;
        int verb = Actions.verb(action);
        if (after.spec.hasSlots()
                && verb < Verb.USE
                && !(verb == Verb.PLAY && after.options.isInstant(Verb.card(action)))
                && !(verb == Verb.REROLL && after.spec.rules().together())
                && !(verb == Verb.RESOLVE && after.spec.hasCrowds())) {
            return false;
        }
        next.runner.chance.firstPath(Chance.Look.STEP);
        from.copyInto(next);
        return !take(next, action) && !isOverlong(next);
    }

    @Override
    public double standing(GameState position) {
        return ((Fight) position).fightMeasures.score();
    }

    @Override
    public boolean isOverlong(View view) {
        return ((Fight) view).turn.actions() >= LONGEST_TURN;
    }

    /** Returns whether chance comes next, or the end of the hero's part. */
    @Override
    boolean take(Fight fight, int action) {
        Turn turn = fight.turn;
        if (turn.stage() == Turn.REWARD) {
            fight.flow.answerOffer(action);
            return true;
        }
        turn.countAction();
        fight.moves.take(action);
        fight.changed();
        return fight.board.units.isDecided()
                || fight.runner.chance.hasGambled()
                || (turn.stage() == Turn.PLAN && turn.owedCards() > 0)
                || (turn.asked() == 0 && (turn.stage() >= Turn.DONE || fight.board.dice.lifted() != 0));
    }

    @Override
    float[] finish() {
        Board board = after.board;
        boolean over = board.units.isDecided() || (board.turn.stage() >= Turn.DONE && board.turn.asked() == 0);
        if (over) {
            after.round.finish();
            boolean won = board.units.isWon();
            if (won
                    ? after.flow.isLastFight()
                    : board.units.isDecided() || board.turn.number() == after.spec.maxTurns()) {
                board.progress.end(after.result());
                return signs;
            }
        }
        boolean midTurn = !over && board.turn.stage() != Turn.REWARD;
        Arrays.fill(signs, 0);
        turn.write(signs, midTurn);
        units.write(signs, midTurn);
        cards.write(signs, midTurn && board.turn.stage() == Turn.PLAN);
        if (slots != null) {
            slots.write(signs, midTurn);
        }
        if (pool != null) {
            pool.write(signs, midTurn);
        }
        return signs;
    }
}
