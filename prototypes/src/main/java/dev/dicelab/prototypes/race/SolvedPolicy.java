package dev.dicelab.prototypes.race;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.solve.Solvable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a win when there is one, and otherwise the action that a solver values most; of equals, the first that banks.
 *
 * @param rival the policy that it replies to, if it plays for wins against a known one
 */
record SolvedPolicy(RaceGame game, Solvable.Aim aim, BestPlay.@Nullable Rival rival) implements Policy {
    /** Checks that the game is small enough. */
    static SolvedPolicy of(RaceGame game, Solvable.Aim aim) {
        if (aim == Solvable.Aim.POINTS) {
            IntStream.range(0, 2).forEach(seat -> BestTurn.of(game, seat, false).checked());
        } else {
            BestPlay.of(game, null);
        }
        return new SolvedPolicy(game, aim, null);
    }

    /** Against a solver of wins the best reply is the equilibrium, and against chance there is no exact one to be had here. */
    @Override
    public SolvedPolicy facing(int seat, Policy opponent, String name) {
        if (aim != Solvable.Aim.WINS || !opponent.isDeterministic() || playsForWins(opponent)) {
            return this;
        }
        BestPlay.Rival known = new BestPlay.Rival(game, 1 - seat, new Seat(name, opponent));
        BestPlay.of(game, known);
        return new SolvedPolicy(game, aim, known);
    }

    static boolean playsForWins(Policy policy) {
        return policy instanceof SolvedPolicy solved && solved.aim != Solvable.Aim.POINTS;
    }

    /** For use on one thread. */
    MoveValues worth() {
        return aim == Solvable.Aim.POINTS
                ? BestTurn.worth(game)
                : BestPlay.of(game, rival).solve().worth();
    }

    @Override
    public Player newPlayer() {
        MoveValues worth = worth();
        int[] actions = new int[game.maxActions()];
        int verbs = game.verbs().size();
        int unit = game.unit();
        return (view, luck) -> {
            RaceState state = (RaceState) view;
            Scoreboard board = state.board();
            int count = Actions.listAll(view, verbs, actions);
            int chosen = Actions.NONE;
            double most = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < count; i++) {
                boolean banks = state.banks(actions[i]);
                if (banks && board.score() + board.turnScore() + state.points(actions[i]) >= board.target()) {
                    return actions[i];
                }
                double value = worth.of(state, actions[i], unit) + (banks ? 2 * TurnValues.MARGIN : 0);
                if (value > most + TurnValues.MARGIN) {
                    most = value;
                    chosen = actions[i];
                }
            }
            return chosen;
        };
    }

    @Override
    public boolean isDeterministic() {
        return true;
    }
}
