package dev.dicelab.lab.replay;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlainNarrator;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Recorded;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.policy.Appraisal;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.plugin.PluginFault;
import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.lab.run.GameFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays one game in the batches' own loop, and takes down its choices and events. */
final class Recorder implements Watcher {
    private static final int MAX_EVENTS = 200_000;
    private static final String TOO_LONG = "the game has more than " + Numbers.grouped(MAX_EVENTS)
            + " events, which is too long to replay; lower maxTurns";

    final GameState state;
    final Narrated.Narrator narrator;
    final List<Told> events = new ArrayList<>();
    final List<ReplayResult.Step> steps = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    private final GameSetup setup;
    private final Recorded.@Nullable Playback playback;
    private final Follower follower;
    private List<Seat> seats = List.of();
    private String by = "";
    private Supplier<List<Appraisal>> appraisals = List::of;
    /** Whether a person is at the table, who cannot play on unless told what happens. */
    private boolean live;
    /** Whether events have been dropped. The game still goes on, since it may be heading for an error of its own. */
    private boolean full;

    /** Hears each event and each choice as it is taken down. */
    interface Follower {
        Follower NOBODY = new Follower() {};

        default void event(Told event) {}

        default void step(ReplayResult.Step step) {}
    }

    /** Thrown by a player or a follower to leave the game where it is. */
    static final class Stop extends RuntimeException {}

    Recorder(GameSetup setup, Follower follower) {
        this.setup = setup;
        this.follower = follower;
        Game game = setup.cell().moves();
        playback = setup.playback();
        state = playback == null ? setup.cell().newState() : playback.state();
        narrator = game instanceof Narrated narrated
                ? narrated.narrator(state, setup.game(), this::add)
                : new PlainNarrator(game, state, this::add);
        warnings.addAll(setup.cell().warnings());
    }

    /** A person plays the first seat, and hears the game as it goes. */
    void playLive(Player human) {
        live = true;
        play(human);
    }

    /**
     * Plays a game that is shown afterwards.
     *
     * @param standIn makes the moves of a person in the first seat, if there was one
     * @throws BrokenGame if an error stops it
     */
    void replay(@Nullable Player standIn) {
        try {
            play(standIn);
        } catch (RuntimeException e) {
            if (full) {
                warnings.add("Only the first " + Numbers.grouped(MAX_EVENTS)
                        + " events were taken down, so the game went on for longer than is shown.");
            }
            RuntimeException told = PluginFault.of(e, setup.cell().extensions().plugins())
                    .<RuntimeException>map(fault -> new InputException(
                            fault + " (seed " + Words.quote(setup.seed()) + ", game " + setup.game() + ")", e))
                    .orElse(e);
            String error = told instanceof InputException fault
                    ? GameFailure.withoutFolders(fault, setup.cell())
                    : "dicelab itself failed";
            Abridgement shown = new Abridgement(setup.cell().moves(), events, steps, full);
            throw new BrokenGame(result(shown.steps, shown.events, error, null), told);
        }
        if (full) {
            throw new InputException(TOO_LONG);
        }
    }

    private void play(@Nullable Player human) {
        Cell cell = setup.cell();
        seats = new ArrayList<>(cell.seats());
        if (human != null) {
            seats.set(0, new Seat(GameSetup.PERSON, () -> human));
        }
        List<Seat> table = new ArrayList<>(seats);
        if (human == null && cell.trainings() > 0) {
            Player learner = seats.get(0).policy().newPlayer();
            appraisals = learner::appraisals;
            table.set(0, new Seat(seats.get(0).name(), () -> learner));
        }
        try {
            double[] row = new double[cell.measures().size()];
            cell.newBatch(state, table, this).play(setup.seed(), setup.game(), 1, row);
            if (playback != null && !playback.unused().isEmpty()) {
                warnings.add("The game ended with " + playback.unused().size() + " of the recorded rolls unused.");
            }
        } catch (Recorded.Exhausted e) {
            warnings.add("The recorded rolls end before the game does.");
        } catch (Stop expected) {
            // What has been taken down so far stands.
        }
    }

    ReplayResult result(ReplayResult.@Nullable Verdict verdict) {
        return result(steps, events, null, verdict);
    }

    private ReplayResult result(
            List<ReplayResult.Step> choices,
            List<Told> told,
            @Nullable String error,
            ReplayResult.@Nullable Verdict verdict) {
        return new ReplayResult(
                setup.cell().prototype().label(),
                setup.players(),
                setup.seed(),
                setup.game(),
                setup.inputs(),
                setup.rolls() == null
                        ? null
                        : setup.rolls().stream().map(Setting::node).toList(),
                error == null && state.outcome() != Outcome.PLAYING,
                List.copyOf(choices),
                List.copyOf(told),
                error,
                verdict,
                List.copyOf(warnings));
    }

    @Override
    public void on(int event, int first, int second, int third) {
        if (!full) {
            narrator.on(event, first, second, third);
        }
    }

    @Override
    public void decided(int seat, int reason) {
        by = reason == Player.NO_REASON
                ? ""
                : seats.get(seat).policy().reasons().get(reason).name();
    }

    @Override
    public void chose(GameState now, int action) {
        full |= steps.size() == MAX_EVENTS;
        if (full) {
            return;
        }
        List<ReplayResult.Value> values = ReplayResult.Value.of(now, appraisals.get());
        ReplayResult.Step step = new ReplayResult.Step(now.mover(), now.describe(action), by, events.size(), values);
        follower.step(step);
        steps.add(step);
        narrator.chose(action, values.isEmpty() ? by : worth(step));
    }

    /** The value of the move that was made, and of the best of the others. */
    private static String worth(ReplayResult.Step step) {
        Map<Boolean, List<ReplayResult.Value>> made = step.values().stream()
                .collect(Collectors.partitioningBy(value -> value.action().equals(step.action())));
        ReplayResult.Value other = requireNonNull(made.get(false)).get(0);
        return requireNonNull(made.get(true)).get(0).words() + "; or " + other.action() + ": " + other.words();
    }

    @Override
    public boolean followsLeadUp() {
        return true;
    }

    @Override
    public void finished(GameState now, long gameIndex) {
        if (narrator instanceof PlainNarrator plain) {
            plain.finish();
        }
    }

    private void add(Told event) {
        full |= events.size() == MAX_EVENTS;
        if (full && live) {
            throw new PlayException(TOO_LONG);
        }
        if (full) {
            return;
        }
        events.add(event);
        follower.event(event);
    }
}
