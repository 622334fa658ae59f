package dev.dicelab.cli.replay;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.replay.BrokenGame;
import dev.dicelab.lab.replay.Replay;
import dev.dicelab.lab.replay.SavedReplay;
import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.reports.Overwrite;
import dev.dicelab.reports.ReplayFile;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.text.ReplayText;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Show one game of a batch move by move, or verify a saved one.")
public final class ReplayCommand extends GameCommand {
    private static final List<String> NOT_FOR_SAVED =
            List.of("--policy", "--opponent", "--seed", "--set", "--game", "--rolls", "--save");

    @Parameters(
            paramLabel = "PROTOTYPE",
            description = "A built-in or a file; or a saved replay, to show and verify it.")
    private String prototype = "";

    @Option(names = "--verify", description = "The file is a saved replay: say only whether it still plays the same.")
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
        return replay.diverged() ? ExitCode.ANSWER_IS_NO : ExitCode.DONE;
    }

    private void show(ReplayResult replay, Form form) throws IOException {
        main.streams.print(
                switch (form) {
                    case TABLE -> verify && replay.error() == null ? ReplayText.verdict(replay) : ReplayText.of(replay);
                    case JSON -> replay.json();
                    case JSONL -> replay.jsonLines();
                    case CSV -> csv(replay);
                });
        replay.warnings().forEach(main.streams::warn);
    }

    private ReplayResult played(Reference named) throws IOException {
        try (Overwrite overwrite = force.begin()) {
            ReplayResult replay = Replay.of(
                    main.factory(), request(named), game(), rolls == null ? null : Setting.option("--rolls", rolls));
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
        return SavedReplay.verify(main.factory(), file);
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
