package dev.dicelab.cli;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.replay.BrokenGame;
import dev.dicelab.lab.replay.Replay;
import dev.dicelab.lab.replay.SavedReplay;
import dev.dicelab.lab.replay.Session;
import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.lab.run.Effort;
import dev.dicelab.reports.Overwrite;
import dev.dicelab.reports.ReplayFile;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.text.ReplayText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code replay} and {@code play}: the commands about a single game. */
final class GameCommands {
    private GameCommands() {}

    /** What the two have in common. */
    @SuppressWarnings("NullAway.Init") // picocli fills the fields.
    abstract static class GameCommand implements Callable<Integer> {
        @ParentCommand
        Main main;

        @Spec
        CommandSpec spec;

        @Mixin
        private CellOptions cell;

        @Option(names = "--game", paramLabel = "N", description = "Which game of the seed, from 0 (default: 0).")
        private String game = "0";

        @Option(
                names = "--save",
                paramLabel = "FILE",
                description = "Save the game, with all that is needed to verify it later.")
        @Nullable
        Path save;

        @Mixin
        ForceOption force;

        Request request(Reference prototype) {
            return cell.shared(cell.policies, OptionalLong.empty(), OptionalDouble.empty())
                    .request("", List.of(prototype));
        }

        long game() {
            return Setting.option("--game", game).count(0, Effort.MAX_GAMES - 1);
        }
    }

    @Command(name = "replay", description = "Show one game of a batch move by move, or verify a saved one.")
    static final class ReplayCommand extends GameCommand {
        private static final List<String> NOT_FOR_SAVED =
                List.of("--policy", "--opponent", "--seed", "--set", "--game", "--rolls", "--save");

        @Parameters(
                paramLabel = "PROTOTYPE",
                description = "A built-in or a file; or a saved replay, to show and verify it.")
        private String prototype = "";

        @Option(
                names = "--verify",
                description = "The file is a saved replay: say only whether it still plays the same.")
        private boolean verify;

        @Option(
                names = "--rolls",
                paramLabel = "ROLLS",
                description = "For Pig, the rolls of a real die: 4,6,1,3 or a file of them.")
        private @Nullable String rolls;

        @Option(
                names = "--format",
                paramLabel = "FORMAT",
                description = "table (default), json, jsonl (JSON Lines) or csv.")
        private String format = "table";

        private enum Form {
            TABLE,
            JSON,
            JSONL,
            CSV
        }

        @Override
        public Integer call() throws IOException {
            Form form = Setting.option("--format", format).choice(Form.class);
            Reference named = Reference.typed("PROTOTYPE", prototype);
            ReplayResult replay;
            try {
                replay = verify || SavedReplay.isOne(named) ? verified(named) : played(named);
            } catch (BrokenGame broken) {
                show(broken.replay(), form);
                if (save != null) {
                    main.streams.warn("A game that an error stops cannot be verified, so it is not saved.");
                }
                throw broken.error();
            }
            show(replay, form);
            if (replay.diverged() && form != Form.TABLE) {
                ReplayText.verdict(replay).lines().forEach(main.streams::say);
            }
            return replay.diverged() ? Main.ANSWER_IS_NO : Main.DONE;
        }

        private void show(ReplayResult replay, Form form) throws IOException {
            main.streams.print(
                    switch (form) {
                        case TABLE ->
                            verify && replay.error() == null ? ReplayText.verdict(replay) : ReplayText.of(replay);
                        case JSON -> replay.json();
                        case JSONL -> replay.jsonLines();
                        case CSV -> csv(replay);
                    });
            replay.warnings().forEach(main.streams::warn);
        }

        private ReplayResult played(Reference named) throws IOException {
            try (Overwrite overwrite = force.begin()) {
                ReplayResult replay = Replay.of(
                        main.workshop(),
                        request(named),
                        game(),
                        rolls == null ? null : Setting.option("--rolls", rolls));
                if (save != null) {
                    new ReplayFile(save, overwrite).save(replay);
                }
                return replay;
            }
        }

        private ReplayResult verified(Reference file) {
            NOT_FOR_SAVED.stream()
                    .filter(spec.commandLine().getParseResult()::hasMatchedOption)
                    .findFirst()
                    .ifPresent(option -> {
                        throw new InputException(
                                option + ": a saved replay is played just as it was saved, so this cannot be given");
                    });
            return SavedReplay.verify(main.workshop(), file);
        }

        private static String csv(ReplayResult replay) {
            Csv csv = new Csv();
            for (Told event : replay.rows()) {
                csv.row();
                event.json()
                        .forEach((field, value) -> csv.text(
                                field, value instanceof Node.Scalar scalar ? scalar.text() : YamlWriter.inline(value)));
            }
            return csv.write();
        }
    }

    @Command(name = "play", description = "Play a game yourself, and save it as a replay.")
    static final class PlayYourselfCommand extends GameCommand {
        @Parameters(paramLabel = "PROTOTYPE", description = "A built-in or a file.")
        private String prototype = "";

        @Override
        public Integer call() throws IOException {
            try (Overwrite overwrite = force.begin()) {
                Session session =
                        new Session(main.workshop(), request(Reference.typed("PROTOTYPE", prototype)), game());
                return play(
                        session, new ReplayFile(save == null ? ReplayFile.unused(session.stem()) : save, overwrite));
            }
        }

        private int play(Session session, ReplayFile file) throws IOException {
            ReplayResult replay = session.play(new Console(main.streams, file));
            file.save(replay);
            replay.warnings().forEach(main.streams::warn);
            main.streams.say((replay.finished() ? "The game" : "The unfinished game") + " is saved as " + file.path());
            return Main.DONE;
        }
    }
}
