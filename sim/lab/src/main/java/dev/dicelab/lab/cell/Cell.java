package dev.dicelab.lab.cell;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Change;
import dev.dicelab.lab.game.BatchGame;
import dev.dicelab.lab.game.MoveGame;
import dev.dicelab.lab.train.TrainingRuns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One prototype with a policy in each seat. What is asked of every cell in turn is kept apart from the compiled rules. */
public final class Cell {
    private final Input prototype;
    private final String gameName;
    private final Supplier<Compiled> compiled;
    private final List<Input> policies;
    private final List<Change> set;
    private final String variation;
    private final Extensions extensions;
    private final List<String> measures;
    private final List<Metric> metrics;
    private final boolean hasMoves;
    private final boolean isSlow;
    private final int trainings;

    /** The same with other players, which it keeps. */
    public Cell with(List<Seat> players, String otherVariation) {
        Compiled own = new Compiled(game(), players, null, List.of());
        return new Cell(prototype, gameName, () -> own, policies, set, otherVariation, extensions);
    }

    Cell(
            Input prototype,
            String gameName,
            Supplier<Compiled> compiled,
            List<Input> policies,
            List<Change> set,
            String variation,
            Extensions extensions) {
        this.prototype = prototype;
        this.gameName = gameName;
        this.compiled = compiled;
        this.policies = policies;
        this.set = set;
        this.variation = variation;
        this.extensions = extensions;
        Compiled ready = compiled.get();
        measures = ready.game().measures();
        metrics = ready.game().metrics();
        hasMoves = ready.game().byMoves() != null;
        isSlow = ready.seats().stream().anyMatch(seat -> seat.policy().isSlow());
        trainings = ready.runs() == null ? 0 : ready.runs().trainings();
    }

    /** How many trainings take turns at its games; 0 if nobody in it learns. */
    public int trainings() {
        return trainings;
    }

    public Optional<TrainingRuns> runs() {
        return trainings == 0
                ? Optional.empty()
                : Optional.ofNullable(compiled.get().runs());
    }

    public Input prototype() {
        return prototype;
    }

    public String gameName() {
        return gameName;
    }

    public BatchGame game() {
        return compiled.get().game();
    }

    /** Only for a cell that {@link #hasMoves}. */
    public Game moves() {
        return requireNonNull(game().byMoves());
    }

    public List<Input> policies() {
        return policies;
    }

    public List<Seat> seats() {
        return compiled.get().seats();
    }

    /** The changes that were made to the files. */
    public List<Change> set() {
        return set;
    }

    /** What an experiment changed to make this cell, in words; empty if nothing. */
    public String variation() {
        return variation;
    }

    /** The prototype and its variation, as an error names them. */
    public String variant() {
        return prototype.label() + (variation.isEmpty() ? "" : " with " + variation);
    }

    /** What it was made with, which a command that repeats it needs too. */
    public Extensions extensions() {
        return extensions;
    }

    public List<String> measures() {
        return measures;
    }

    public List<Metric> metrics() {
        return metrics;
    }

    /** Only a cell that {@link #hasMoves} can be watched. */
    public Batch newBatch(@Nullable Watcher watcher) {
        return watcher == null ? game().newBatch(seats(), variant()) : newBatch(newState(), seats(), watcher);
    }

    /** Plays in a state that the caller has made, and with other players if it likes. */
    public Batch newBatch(GameState state, List<Seat> players, @Nullable Watcher watcher) {
        return new MoveGame(moves(), game().isOutsideCode()).newBatch(state, players, watcher);
    }

    public GameState newState() {
        return moves().newState();
    }

    /** Whether the lab sees its positions and moves. It does not where a program plays. */
    public boolean hasMoves() {
        return hasMoves;
    }

    public Metric winRate() {
        return metrics.get(0);
    }

    /** The policies in words: one, or "a vs b". */
    public String players() {
        return policies.stream().map(Input::label).collect(Collectors.joining(" vs "));
    }

    /** What its files hold that is valid but probably not meant. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        prototype.notes().values().forEach(note -> warnings.add(prototype.label() + ": " + note));
        game().warnings().forEach(warning -> warnings.add(prototype.label() + ": " + warning));
        seats().forEach(seat ->
                seat.policy().warnings().forEach(warning -> warnings.add("Policy " + seat.name() + ": " + warning)));
        warnings.addAll(compiled.get().warnings());
        return warnings;
    }

    public boolean isSlow() {
        return isSlow;
    }
}
