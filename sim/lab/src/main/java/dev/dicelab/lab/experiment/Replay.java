package dev.dicelab.lab.experiment;

import dev.dicelab.core.batch.PlayLoop;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Recorded;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.results.ReplayResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code replay}: one game of a batch, event by event. */
public final class Replay {
    private static final int MAX_EVENTS = 200_000;

    private final Cell cell;
    private final List<Told> events = new ArrayList<>();

    private Replay(Cell cell) {
        this.cell = cell;
    }

    /**
     * Plays the game.
     *
     * @param rolls recorded rolls to take in place of the seed's: numbers, or the name of a file of them
     */
    public static ReplayResult of(Workshop workshop, Request request, long index, @Nullable Setting rolls) {
        if (request.policies().size() > 1) {
            throw request.policies().get(1).error("replay takes one policy");
        }
        Cell cell = workshop.cell(request.recipes(workshop, request.prototype("replay"), Request.DEFAULT_POLICY)
                .get(0));
        return new Replay(cell).play(request.seed(), index, rolls);
    }

    private ReplayResult play(String seed, long index, @Nullable Setting rolls) {
        Game game = cell.game();
        Recorded.Playback playback = rolls == null ? null : playback(rolls);
        GameState state = playback == null ? game.newState() : playback.state();
        List<String> warnings = new ArrayList<>(cell.warnings());
        try {
            new PlayLoop(game, state, cell.seats(), watcher(state, index))
                    .play(seed, index, 1, new double[game.measures().size()]);
            if (playback != null && playback.rollsLeft() > 0) {
                warnings.add("The game ended with " + playback.rollsLeft() + " of the recorded rolls unused.");
            }
        } catch (Recorded.Exhausted e) {
            warnings.add("The recorded rolls end before the game does.");
        }
        return new ReplayResult(
                cell.prototype().label(),
                cell.policies().stream().map(Input::label).toList(),
                seed,
                index,
                rolls != null,
                state.outcome() != Outcome.PLAYING,
                events,
                warnings);
    }

    private Recorded.Playback playback(Setting rolls) {
        if (!(cell.game() instanceof Recorded recorded)) {
            throw rolls.error("a game of " + cell.gameName() + " cannot take recorded rolls");
        }
        boolean isFile = rolls.text().matches(".*([/\\\\]|\\.\\p{L}).*");
        String text = isFile
                ? TextFile.read(TextFile.locate(Path.of(""), rolls.text(), rolls::error), rolls::error)
                : rolls.text();
        List<Setting> all = new ArrayList<>();
        int line = 0;
        for (String content : text.split("\n", -1)) {
            Origin origin =
                    isFile ? new Origin(rolls.text(), line + 1) : rolls.node().origin();
            line++;
            for (String word : content.replaceFirst("#.*", "").split("[\\s\\u00A0,;\"\\[\\]]+", -1)) {
                if (!word.isEmpty()) {
                    all.add(new Setting("roll " + (all.size() + 1), new Node.Scalar(word, false, origin)));
                }
            }
        }
        return recorded.playback(all);
    }

    /** A game that cannot put its events into words has its choices shown. */
    private Watcher watcher(GameState state, long index) {
        Listener narrator =
                cell.game() instanceof Narrated narrated ? narrated.narrator(state, index, this::add) : null;
        return new Watcher() {
            @Override
            public void on(int event, int first, int second, int third) {
                if (narrator != null) {
                    narrator.on(event, first, second, third);
                }
            }

            @Override
            public void chose(GameState now, int action) {
                if (narrator == null) {
                    add(Told.of("choice", now.describe(action))
                            .with("seat", now.mover())
                            .with("action", now.describe(action)));
                }
            }

            @Override
            public void finished(GameState now, long gameIndex) {
                if (narrator == null) {
                    add(Told.of("end", "The game ends in a " + Setting.word(now.outcome()) + ".")
                            .with("outcome", Setting.word(now.outcome())));
                }
            }
        };
    }

    private void add(Told event) {
        if (events.size() == MAX_EVENTS) {
            throw new PlayException("the game has more than " + Numbers.grouped(MAX_EVENTS)
                    + " events, which is too long to replay; lower maxTurns");
        }
        events.add(event);
    }
}
