package dev.dicelab.lab.cell;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.PlayLoop;
import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One prototype with a policy in each seat.
 *
 * @param set the changes that were made to the files
 * @param variation what an experiment changed to make this cell, in words; empty if nothing
 */
public record Cell(
        Input prototype,
        String gameName,
        Game game,
        List<Input> policies,
        List<Seat> seats,
        List<Change> set,
        String variation) {
    public Batch newBatch(@Nullable Watcher watcher) {
        return new PlayLoop(game, seats, watcher);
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
        game.warnings().forEach(warning -> warnings.add(prototype.label() + ": " + warning));
        seats.forEach(seat ->
                seat.policy().warnings().forEach(warning -> warnings.add("Policy " + seat.name() + ": " + warning)));
        return warnings;
    }

    public boolean isSlow() {
        return seats.stream().anyMatch(seat -> seat.policy().isSlow());
    }
}
