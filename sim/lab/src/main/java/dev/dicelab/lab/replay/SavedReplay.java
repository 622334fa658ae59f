package dev.dicelab.lab.replay;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.json.FormatVersion;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.ReplayResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A replay read back from its file, to be played again from its inputs alone. Scripts are asked afresh. A person's
 * moves are taken from the file, and so are a learner's, since a later release may learn otherwise. Events are compared on the fields that the file has.
 */
public final class SavedReplay implements Recorder.Follower {

    private final List<Choice> steps;
    private final List<Map<String, Node>> events;
    private final boolean finished;
    private final GameSetup setup;
    private int step;
    private int event;
    private ReplayResult.@Nullable Divergence divergence;

    /** The event is the number of events that came before it. */
    private record Choice(int event, String action) {}

    private SavedReplay(CellFactory factory, Setting replay) {
        replay.find("error").ifPresent(error -> {
            throw error.error(
                    "this game was stopped by an error and is not all here, so it cannot be verified; replay its prototype to see it again");
        });
        // Read whole before play, so that a damaged file is not taken for a broken game.
        steps = replay.get("steps").items().stream()
                .map(saved -> new Choice(
                        saved.get("event").integer(0, Integer.MAX_VALUE),
                        saved.get("action").text()))
                .toList();
        events = replay.get("events").items().stream()
                .map(saved -> saved.mapping().live())
                .toList();
        finished = replay.get("finished").bool();
        Setting inputs = replay.get("inputs");
        factory.load(written(inputs.get("prototype")), List.of()).requireMoves(GameSetup.NO_REPLAY);
        Optional<Reference> policy = inputs.find(Recipe.POLICY).map(SavedReplay::written);
        Cell cell = factory.cell(new Recipe(
                written(inputs.get("prototype")),
                policy.orElse(GameSetup.STAND_IN),
                inputs.find(Recipe.OPPONENT).map(SavedReplay::written).orElse(null),
                List.of(),
                ""));
        setup = new GameSetup(
                cell,
                replay.get("seed").text(),
                replay.get("game").count(0, Long.MAX_VALUE),
                replay.find("rolls").map(Setting::items).orElse(null),
                policy.isEmpty());
    }

    /** Whether a name is that of a file which starts as results do, and so is no prototype. */
    public static boolean isOne(Reference reference) {
        return reference.inline() == null
                && reference.isPath()
                && Files.isRegularFile(TextFile.locate(reference.folder(), reference.name(), reference::error))
                && ReplayResult.isSaved(text(reference));
    }

    public static ReplayResult verify(CellFactory factory, Reference file) {
        Setting root = new Setting("", JsonReader.read(text(file), file.name()));
        Setting format = root.get("format");
        FormatVersion.refusal(format.integer(1, Integer.MAX_VALUE)).ifPresent(problem -> {
            throw format.error(problem);
        });
        List<Setting> experiments = root.find("experiments").map(Setting::items).orElse(List.of());
        if (experiments.size() != 1 || !experiments.get(0).get("kind").text().equals("replay")) {
            throw root.error("this is not a saved replay");
        }
        return new SavedReplay(factory, experiments.get(0)).play();
    }

    private static String text(Reference file) {
        return TextFile.read(TextFile.locate(file.folder(), file.name(), file::error), file::error);
    }

    /** A saved input names no other file. */
    private static Reference written(Setting input) {
        return new Reference("replay", Path.of(""), input.location(), input.mapping());
    }

    private ReplayResult play() {
        Recorder recorder = new Recorder(setup, this);
        recorder.replay(setup.byPerson() || setup.cell().trainings() > 0 ? this::savedMove : null);
        boolean ended = recorder.state.outcome() != Outcome.PLAYING;
        if (divergence == null && (event < events.size() || step < steps.size() || finished != ended)) {
            divergence =
                    new ReplayResult.Divergence(step, next(), ended ? "the end of the game" : "a game that goes on");
        }
        return recorder.result(new ReplayResult.Verdict(divergence));
    }

    private int savedMove(View view, RandomStream luck) {
        if (step == steps.size()) {
            throw new Recorder.Stop();
        }
        Game game = setup.cell().moves();
        int[] actions = new int[game.maxActions()];
        String saved = action(step);
        return IntStream.of(actions)
                .limit(Actions.listAll(view, game.verbs().size(), actions))
                .filter(action -> view.describe(action).equals(saved))
                .findFirst()
                .orElseThrow(() -> diverge(step + 1, "the choice " + Words.quote(saved), "no such legal move"));
    }

    @Override
    public void step(ReplayResult.Step taken) {
        String found = "the choice " + Words.quote(taken.action());
        if (!isChoiceDue()) {
            throw diverge(event < events.size() ? step : step + 1, next(), found);
        }
        if (!action(step).equals(taken.action())) {
            throw diverge(step + 1, next(), found);
        }
        step++;
    }

    @Override
    public void event(Told told) {
        Map<String, Node> found = told.json();
        if (isChoiceDue()
                || event == events.size()
                || !events.get(event).entrySet().stream()
                        .allMatch(field -> found.containsKey(field.getKey())
                                && Trees.same(field.getValue(), found.get(field.getKey())))) {
            throw diverge(step, next(), "the event " + Json.line(found));
        }
        event++;
    }

    private boolean isChoiceDue() {
        return step < steps.size() && steps.get(step).event() <= event;
    }

    /** What the file has at this point. */
    private String next() {
        if (isChoiceDue() || (event == events.size() && step < steps.size())) {
            return "the choice " + Words.quote(action(step));
        }
        return event < events.size()
                ? "the event " + Json.line(events.get(event))
                : finished ? "the end of the game" : "nothing more";
    }

    private String action(int index) {
        return steps.get(index).action();
    }

    private Recorder.Stop diverge(int at, String saved, String found) {
        divergence = new ReplayResult.Divergence(at, saved, found);
        return new Recorder.Stop();
    }
}
