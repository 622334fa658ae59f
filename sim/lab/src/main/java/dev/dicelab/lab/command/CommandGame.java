package dev.dicelab.lab.command;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.probe.Tunable;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A prototype whose games a program plays from start to end. The lab sees no position and no move of it. */
public final class CommandGame implements Game, Tunable {
    /** The end of a message about something that needs moves. */
    public static final String NO_MOVES = "is played by a program, which reports outcomes and no moves";

    /** As many as {@code tune} can vary. */
    private static final int MAX_DIALS = 10;

    private final Programs programs;
    private final Launch launch;
    private final List<Path> files;
    private final int seats;
    private final Setting settings;
    private final Map<String, Mapping> policies;
    private final List<Rule> rules;
    private final Figures figures;
    private final List<String> warnings;

    CommandGame(
            Programs programs,
            Launch launch,
            List<Path> files,
            int seats,
            Setting settings,
            Map<String, Mapping> policies,
            List<Rule> rules,
            Figures figures,
            List<String> warnings) {
        this.programs = programs;
        this.launch = launch;
        this.files = files;
        this.seats = seats;
        this.settings = settings;
        this.policies = policies;
        this.rules = rules;
        this.figures = figures;
        this.warnings = warnings;
    }

    /**
     * Plays on whichever program is free, and starts one if none is.
     *
     * @param cell what a fault that ends the whole run calls these games
     */
    public Batch newBatch(List<Seat> players, String cell) {
        return new CommandBatch(programs, launch, order(players), cell);
    }

    /** Where and how the program is started, in full. */
    public String start() {
        return launch.folder() + "\n" + launch.line();
    }

    CellRequest order(List<Seat> players) {
        return new CellRequest(
                settings, players.stream().map(seat -> (Strategy) seat.policy()).toList(), figures);
    }

    Programs programs() {
        return programs;
    }

    Launch launch() {
        return launch;
    }

    /** Refuses, unless the user has allowed programs. */
    public void requireAllowed(String label) {
        programs.requireAllowed(launch, label + ": ");
    }

    /** The parameters of each way of playing that the program has, by name. The first is the default. */
    public Map<String, Mapping> policies() {
        return policies;
    }

    @Override
    public List<String> dials() {
        return settings.entries().values().stream()
                .filter(value -> value.decimal().isPresent())
                .map(Setting::path)
                .limit(MAX_DIALS)
                .toList();
    }

    @Override
    public int seats() {
        return seats;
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
    public List<Rule> rules() {
        return rules;
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public List<Path> outsideFiles() {
        return files;
    }

    @Override
    public List<String> verbs() {
        return List.of();
    }

    @Override
    public List<Variable> variables() {
        return List.of();
    }

    @Override
    public List<Event> events() {
        return List.of();
    }

    @Override
    public int maxActions() {
        return 0;
    }

    @Override
    public GameState newState() {
        throw new InputException("this game " + NO_MOVES);
    }
}
