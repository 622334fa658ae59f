package dev.dicelab.cli;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.experiment.Replay;
import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.lab.run.Effort;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.text.ReplayText;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code replay}. */
@Command(
        name = "replay",
        description = "Show one game of a batch, event by event.",
        footer = "%nExample: dicelab replay match --seed 1 --game 7 --format jsonl")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReplayCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "PROTOTYPE", description = "A built-in or a file.")
    private String prototype = "";

    @Mixin
    private CellOptions cell;

    @Option(names = "--game", paramLabel = "N", description = "Which game of the seed, from 0 (default: 0).")
    private String game = "0";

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
        ReplayResult replay = Replay.of(
                Workshop.discover(),
                cell.shared(cell.policies, OptionalLong.empty(), OptionalDouble.empty())
                        .request("", List.of(Reference.typed("PROTOTYPE", prototype))),
                Setting.option("--game", game).count(0, Effort.MAX_GAMES - 1),
                rolls == null ? null : Setting.option("--rolls", rolls));
        main.streams.print(
                switch (form) {
                    case TABLE -> ReplayText.of(replay);
                    case JSON -> replay.json();
                    case JSONL -> replay.jsonLines();
                    case CSV -> csv(replay);
                });
        replay.warnings().forEach(main.streams::warn);
        return Main.DONE;
    }

    private static String csv(ReplayResult replay) {
        Csv csv = new Csv();
        for (Told event : replay.events()) {
            csv.row().text("event", event.event());
            event.fields()
                    .forEach((field, value) -> csv.text(
                            field, value instanceof Node.Scalar scalar ? scalar.text() : YamlWriter.inline(value)));
        }
        return csv.write();
    }
}
