package dev.dicelab.prototypes.pig;

import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Told;
import dev.dicelab.prototypes.race.Scoreboard;
import java.util.List;
import java.util.function.Consumer;

/** Puts Pig into words. */
final class PigNarrator implements Narrated.Narrator {
    private final Scoreboard board;
    private final List<String> names;
    private final Consumer<Told> audience;
    private String why = "";

    PigNarrator(Scoreboard board, List<String> names, Consumer<Told> audience) {
        this.board = board;
        this.names = names;
        this.audience = audience;
    }

    @Override
    public void chose(int action, String by) {
        why = Narrated.because(by);
    }

    @Override
    public List<String> table() {
        return List.of(board.standing());
    }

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
                                                + (face == 1 ? ": bust, and loses " + points : ", making " + points)
                                                + why)
                                .with("face", face);
                    case Pig.HELD ->
                        inTurn("hold", "  holds, and banks " + points + " for a total of " + board.score() + why);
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
