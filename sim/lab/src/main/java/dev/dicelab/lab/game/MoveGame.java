package dev.dicelab.lab.game;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.PlayLoop;
import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.conformance.Conformance;
import dev.dicelab.core.conformance.Promise;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.probe.Tunable;
import dev.dicelab.lab.plugin.GuardedLoop;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Yields batches by playing a {@link Game} move by move.
 *
 * @param isOutsideCode whether there are plug-ins, which may be the game or a player
 */
public record MoveGame(Game byMoves, boolean isOutsideCode) implements BatchGame {
    @Override
    public int seats() {
        return byMoves.seats();
    }

    @Override
    public List<String> measures() {
        return byMoves.measures();
    }

    @Override
    public List<Metric> metrics() {
        return byMoves.metrics();
    }

    @Override
    public List<Rule> rules() {
        return byMoves.rules();
    }

    @Override
    public List<String> warnings() {
        return byMoves.warnings();
    }

    @Override
    public Optional<List<String>> tunablePaths() {
        return byMoves instanceof Tunable tunable ? Optional.of(tunable.tunablePaths()) : Optional.empty();
    }

    @Override
    public Batch newBatch(List<Seat> seats, String variant) {
        return newBatch(byMoves.newState(), seats, null);
    }

    /** Plays in a state that the caller has made. */
    public Batch newBatch(GameState state, List<Seat> seats, @Nullable Watcher watcher) {
        return isOutsideCode
                ? new GuardedLoop(byMoves, state, seats, watcher)
                : new PlayLoop(byMoves, state, seats, watcher);
    }

    @Override
    public List<Promise> examine(Supplier<List<Seat>> players) {
        return Conformance.examine(byMoves);
    }
}
