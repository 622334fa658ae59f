package dev.dicelab.lab.experiment;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.Diced;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlainNarrator;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.policy.Player;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.results.Story;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays one game of a cell again, and keeps it as scenes. */
final class StoryRecorder implements Watcher {
    private static final int MAX_SCENES = 200;
    private static final int MAX_LINES = 60;

    private final Cell cell;
    private final GameState state;
    private final Narrated.Narrator narrator;
    private final List<Story.Scene> scenes = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private @Nullable List<DieView> start;
    private List<DieView> dice = List.of();
    private String by = "";

    private static final class TooLong extends RuntimeException {}

    private StoryRecorder(Cell cell, long game) {
        this.cell = cell;
        state = cell.newState();
        Consumer<Told> audience = told -> hear(told.sentence());
        narrator = cell.game().byMoves() instanceof Narrated narrated
                ? narrated.narrator(state, game, audience)
                : new PlainNarrator(cell.moves(), state, audience);
    }

    static Story tell(Cell cell, String seed, long game) {
        return new StoryRecorder(cell, game).play(seed, game);
    }

    private Story play(String seed, long game) {
        Outcome outcome;
        try {
            cell.newBatch(state, cell.seats(), this)
                    .play(seed, game, 1, new double[cell.measures().size()]);
            endScene();
            outcome = state.outcome();
        } catch (TooLong e) {
            outcome = Outcome.PLAYING;
        }
        return new Story(game, outcome, start == null ? List.of() : start, List.copyOf(scenes));
    }

    @Override
    public void on(int event, int first, int second, int third) {
        narrator.on(event, first, second, third);
    }

    @Override
    public void decided(int seat, int reason) {
        by = reason == Player.NO_REASON
                ? ""
                : cell.seats().get(seat).policy().reasons().get(reason).name();
    }

    @Override
    public void chose(GameState now, int action) {
        narrator.chose(action, by);
        if (narrator instanceof PlainNarrator) {
            narrator.table().forEach(position -> hear("  " + Narrated.TABLE + position));
        }
    }

    @Override
    public void finished(GameState now, long gameIndex) {
        if (narrator instanceof PlainNarrator plain) {
            plain.finish();
        }
        hear("");
    }

    /** A sentence that is not indented starts a scene. */
    private void hear(String sentence) {
        if ((!sentence.isEmpty() && !sentence.startsWith(" ")) || lines.size() >= MAX_LINES) {
            endScene();
        }
        sentence.lines().filter(line -> !line.isBlank()).forEach(lines::add);
        List<DieView> now = cell.game().byMoves() instanceof Diced diced ? diced.dice(state) : List.of();
        dice = now.isEmpty() ? dice : now;
        if (start == null) {
            start = dice.stream().map(DieView::atRest).toList();
        }
    }

    private void endScene() {
        if (lines.isEmpty()) {
            return;
        }
        if (scenes.size() == MAX_SCENES) {
            throw new TooLong();
        }
        scenes.add(new Story.Scene(String.join("\n", lines), dice));
        lines.clear();
    }
}
