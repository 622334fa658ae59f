package dev.dicelab.lab.command;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.conformance.Promise;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.game.BatchGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A prototype whose games a program plays from start to end. The lab sees no position and no move of it.
 *
 * @param policies the parameters of each way of playing that the program has, by name. The first is the default
 */
record CommandGame(
        Programs programs,
        Launch launch,
        List<Path> outsideFiles,
        int seats,
        Setting settings,
        Map<String, Mapping> policies,
        List<Rule> rules,
        Figures figures,
        List<String> warnings)
        implements BatchGame {

    /** As many as {@code tune} can vary. */
    private static final int MAX_TUNED = 10;

    /** Plays on whichever program is free, and starts one if none is. */
    @Override
    public Batch newBatch(List<Seat> players, String cell) {
        return new CommandBatch(programs, launch, request(players), cell);
    }

    @Override
    public Optional<String> program() {
        return Optional.of(launch.folder() + "\n" + launch.line());
    }

    @Override
    public Reference policy(Reference asked, Catalog catalog, String standard) {
        return Strategy.written(asked, this, catalog, standard);
    }

    @Override
    public List<Promise> examine(Supplier<List<Seat>> players) {
        return ProgramExamination.examine(this, players.get());
    }

    CellRequest request(List<Seat> players) {
        return new CellRequest(
                settings, players.stream().map(seat -> (Strategy) seat.policy()).toList(), figures);
    }

    @Override
    public void requireAllowed(String label) {
        programs.requireAllowed(launch, label + ": ");
    }

    @Override
    public Optional<List<String>> tunablePaths() {
        return Optional.of(settings.entries().values().stream()
                .filter(value -> value.decimal().isPresent())
                .map(Setting::path)
                .limit(MAX_TUNED)
                .toList());
    }

    @Override
    public List<String> measures() {
        return figures.measures();
    }

    @Override
    public List<Metric> metrics() {
        return figures.metrics();
    }

    @Override
    public @Nullable Game byMoves() {
        return null;
    }

    @Override
    public boolean isOutsideCode() {
        return true;
    }
}
