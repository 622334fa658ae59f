package dev.dicelab.lab.cell;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.PlayLoop;
import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Change;
import dev.dicelab.lab.command.CommandGame;
import dev.dicelab.lab.plugin.GuardedLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One prototype with a policy in each seat.
 *
 * @param set the changes that were made to the files
 * @param variation what an experiment changed to make this cell, in words; empty if nothing
 * @param extensions what it was made with, which a command that repeats it needs too
 */
public record Cell(
        Input prototype,
        String gameName,
        Game game,
        List<Input> policies,
        List<Seat> seats,
        List<Change> set,
        String variation,
        Extensions extensions) {
    /** A game that a program plays cannot be watched. */
    public Batch newBatch(@Nullable Watcher watcher) {
        if (watcher == null && game instanceof CommandGame command) {
            return command.newBatch(seats, prototype.label() + (variation.isEmpty() ? "" : " with " + variation));
        }
        return newBatch(newState(), seats, watcher);
    }

    /** Plays in a state that the caller has made, and with other players if it likes. */
    public Batch newBatch(GameState state, List<Seat> players, @Nullable Watcher watcher) {
        return extensions.plugins().isEmpty()
                ? new PlayLoop(game, state, players, watcher)
                : extensions.blaming(() -> new GuardedLoop(game, state, players, watcher));
    }

    public GameState newState() {
        return extensions.blaming(game::newState);
    }

    /** Whether the lab sees its positions and moves. It does not where a program plays. */
    public boolean hasMoves() {
        return !(game instanceof CommandGame);
    }

    public Metric winRate() {
        return game.metrics().get(0);
    }

    /** The policies in words: one, or "a vs b". */
    public String players() {
        return policies.stream().map(Input::label).collect(Collectors.joining(" vs "));
    }

    /** What its files hold that is valid but probably not meant. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        prototype.notes().values().forEach(note -> warnings.add(prototype.label() + ": " + note));
        game.warnings().forEach(warning -> warnings.add(prototype.label() + ": " + warning));
        seats.forEach(seat ->
                seat.policy().warnings().forEach(warning -> warnings.add("Policy " + seat.name() + ": " + warning)));
        return warnings;
    }

    public boolean isSlow() {
        return seats.stream().anyMatch(seat -> seat.policy().isSlow());
    }
}
