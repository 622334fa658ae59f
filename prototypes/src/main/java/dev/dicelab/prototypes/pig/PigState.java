package dev.dicelab.prototypes.pig;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Recorded;
import dev.dicelab.prototypes.race.Race;
import dev.dicelab.prototypes.race.RaceState;
import dev.dicelab.prototypes.race.Scoreboard;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One game of Pig in progress. */
final class PigState extends RaceState {

    private final @Nullable Queue<Integer> recorded;

    /** With {@code recorded} rolls, those take the place of the die. */
    PigState(Race race, @Nullable Queue<Integer> recorded) {
        super(race);
        this.recorded = recorded;
    }

    @Override
    public void start(long seed) {
        super.start(seed);
        nextTurn();
    }

    private void nextTurn() {
        if (board.nextTurn()) {
            luck[board.seat()].seek(Scoreboard.seatsTurn(board.turn()));
            tell(Pig.TURN_STARTED, 0);
        } else {
            tell(Pig.ENDED, 0);
        }
    }

    @Override
    public void apply(int action) {
        if (action == Pig.HOLD) {
            board.bank();
            tell(Pig.HELD, 0);
            nextTurn();
            return;
        }
        int face = roll();
        board.countThrow();
        if (face == 1) {
            board.bust();
            tell(Pig.ROLLED, face);
            nextTurn();
        } else {
            board.add(face);
            tell(Pig.ROLLED, face);
        }
    }

    private int roll() {
        if (recorded == null) {
            return 1 + luck[board.seat()].nextInt(Pig.SIDES);
        }
        if (recorded.isEmpty()) {
            throw new Recorded.Exhausted();
        }
        return recorded.remove();
    }

    @Override
    public int legal(int verb, int[] actions, int from) {
        if (!allows(Actions.of(verb, 0))) {
            return from;
        }
        actions[from] = Actions.of(verb, 0);
        return from + 1;
    }

    @Override
    public boolean allows(int action) {
        return outcome() == Outcome.PLAYING && (action == Pig.ROLL || (action == Pig.HOLD && board.turnScore() > 0));
    }

    @Override
    public int defaultAction() {
        return board.turnScore() > 0 ? Pig.HOLD : Pig.ROLL;
    }

    @Override
    public String describe(int action) {
        return action == Pig.HOLD ? "hold" : "roll";
    }

    @Override
    public boolean banks(int action) {
        return action == Pig.HOLD;
    }

    @Override
    public int points(int action) {
        return 0;
    }

    @Override
    public int nextDice(int action) {
        return Pig.DIE;
    }

    private void tell(int event, int face) {
        tell(event, board.seat(), face, 0);
    }
}
