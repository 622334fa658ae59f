package dev.dicelab.cli;

import dev.dicelab.core.piece.Odds;
import dev.dicelab.core.piece.Roll;
import dev.dicelab.core.piece.Rollable;
import dev.dicelab.core.piece.Rollables;
import dev.dicelab.core.piece.Roller;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.results.DiceJson;
import dev.dicelab.lab.results.OddsResults;
import dev.dicelab.reports.OutputFolder;
import dev.dicelab.reports.Overwrite;
import dev.dicelab.reports.csv.DiceTables;
import dev.dicelab.reports.page.OddsPage;
import dev.dicelab.reports.text.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code odds} and {@code roll}. */
final class DiceCommands {
    private DiceCommands() {}

    /** What the two have in common. */
    @SuppressWarnings("NullAway.Init") // picocli fills the fields.
    abstract static class DiceCommand implements Callable<Integer> {
        @ParentCommand
        Main main;

        @Parameters(
                paramLabel = "NOTATION-OR-FILE",
                arity = "1..*",
                description =
                        "Dice such as 4d6kh3; a file with a table, a piece or roll rules; or - for standard input.")
        private List<String> inputs = new ArrayList<>();

        @Option(names = "--rule", paramLabel = "ID", description = "Only the roll rule with this id or JSON Pointer.")
        private @Nullable String rule;

        @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or csv.")
        private String format = "table";

        interface Answer {
            void print(List<Rollable> things, Format form, List<String> warnings) throws IOException;
        }

        int answer(Answer answer) throws IOException {
            Format form = Format.of(format);
            List<Rollable> things =
                    Rollables.read(inputs, main.streams.in(), rule == null ? null : Setting.option("--rule", rule));
            List<String> warnings =
                    things.stream().flatMap(thing -> thing.warnings().stream()).toList();
            answer.print(things, form, warnings);
            warnings.forEach(main.streams::warn);
            return Main.DONE;
        }
    }

    @Command(name = "odds", description = "Work out the exact chances of dice, tables and roll rules.")
    static final class OddsCommand extends DiceCommand {
        @Option(names = "--explain", description = "List every total, however many there are.")
        private boolean explain;

        @Option(
                names = "--out",
                paramLabel = "DIR",
                description = "Write results.json, odds.csv and index.html into DIR.")
        private @Nullable Path out;

        @Mixin
        private ForceOption force = new ForceOption();

        @Override
        public Integer call() throws IOException {
            try (Overwrite overwrite = force.begin()) {
                return answer((things, form, warnings) -> print(things, form, warnings, overwrite));
            }
        }

        private void print(List<Rollable> things, Format form, List<String> warnings, Overwrite overwrite)
                throws IOException {
            List<Odds> items = things.stream().map(Rollable::odds).toList();
            try (OutputFolder folder = out == null ? null : new OutputFolder(out, overwrite)) {
                String json = folder == null && form != Format.JSON
                        ? ""
                        : DiceJson.odds(OddsResults.sampling(StoredCommand.of(main.args), things, items, warnings));
                main.streams.print(
                        switch (form) {
                            case TABLE -> main.streams.text(OddsPage.forTerminal(items, explain), false);
                            case JSON -> json;
                            case CSV -> DiceTables.odds(items);
                        });
                if (folder != null) {
                    folder.write(text -> text.write(json), Map.of(DiceTables.ODDS, DiceTables.odds(items)))
                            .forEach(main.streams::warn);
                    main.streams.pointTo(folder);
                }
            }
        }
    }

    @Command(name = "roll", description = "Roll dice, tables and roll rules from a seed.")
    static final class RollCommand extends DiceCommand {
        private static final int MAX_TIMES = 100_000_000;

        @Option(names = "--seed", paramLabel = "TEXT", description = "The same seed gives the same rolls (default: 1).")
        private String seed = Request.DEFAULT_SEED;

        @Option(names = "--times", paramLabel = "N", description = "Roll everything this often (default: 1).")
        private String times = "1";

        @Option(
                names = "--rng",
                paramLabel = "NAME",
                description = "dicelab (default), or openturn to match that engine draw for draw.")
        private String rng = "dicelab";

        @Override
        public Integer call() throws IOException {
            return answer(this::print);
        }

        private void print(List<Rollable> things, Format form, List<String> warnings) throws IOException {
            Roller.Generator generator = Setting.option("--rng", rng).choice(Roller.Generator.class);
            // Openturn hashes a seed exactly as it is, even an empty one.
            String used = generator == Roller.Generator.OPENTURN
                    ? seed
                    : Setting.option("--seed", seed).text();
            Roller roller = new Roller(generator, used);
            Iterator<Roll> rolls =
                    roller.rolls(things, Setting.option("--times", times).integer(1, MAX_TIMES));
            main.streams.print(out -> {
                switch (form) {
                    case JSON -> DiceJson.rolls(out, used, generator, roller, rolls, warnings);
                    case CSV -> DiceTables.rolls(out, rolls);
                    case TABLE -> {
                        while (rolls.hasNext()) {
                            out.write(Terminal.plain(rolls.next().text()) + "\n");
                        }
                    }
                }
            });
        }
    }
}
