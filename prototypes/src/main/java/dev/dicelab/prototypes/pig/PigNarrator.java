package dev.dicelab.prototypes.pig;

import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Told;
import dev.dicelab.prototypes.race.Scoreboard;
import java.util.List;
import java.util.function.Consumer;

/** Puts the events of Pig into words. */
record PigNarrator(Scoreboard board, List<String> names, Consumer<Told> audience) implements Listener {
    @Override
    public void on(int event, int seat, int face, int unused) {
        String name = names.get(seat);
        long points = board.turnScore();
        audience.accept(
                switch (event) {
                    case Pig.TURN_STARTED ->
                        inTurn(
                                "turnStart",
                                "Turn " + board.turn() + ": " + name + ", at " + board.score() + " against "
                                        + board.theirScore());
                    case Pig.ROLLED ->
                        inTurn(
                                        "roll",
                                        "  rolls " + face
                                                + (face == 1 ? ": bust, and loses " + points : ", making " + points))
                                .with("face", face);
                    case Pig.HELD ->
                        inTurn("hold", "  holds, and banks " + points + " for a total of " + board.score());
                    default -> end(name);
                });
    }

    private Told inTurn(String event, String sentence) {
        return Told.of(event, sentence)
                .with("seat", board.seat())
                .with("turn", board.turn())
                .with("turnScore", board.turnScore())
                .with("totalScore", board.score());
    }

    private Told end(String name) {
        boolean won = board.outcome() != Outcome.TIMEOUT;
        return Told.of(
                        "end",
                        won
                                ? name + " wins, " + board.score() + " to " + board.theirScore() + "."
                                : "Nobody wins: maxTurns is reached.")
                .with("winner", won ? board.seat() : 255)
                .with("reason", won ? "won" : "maxTurns")
                .with("firstScore", board.scoreOf(0))
                .with("secondScore", board.scoreOf(1));
    }
}
