package dev.dicelab.cli.inspect;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Format;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.Envelope;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.text.TextReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List the built-in prototypes, policies, studies, enemies and charters.")
public final class ListCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or csv.")
    private String format = "table";

    record Entry(String name, String kind, String game, String description) {}

    record Listing(String kind, List<Entry> builtIns) {}

    @Override
    public Integer call() throws IOException {
        Catalog catalog = main.factory().catalog();
        List<Entry> entries = new ArrayList<>();
        for (BuiltIn builtIn : catalog.builtIns()) {
            Setting file = Setting.root(
                    catalog.merged(builtIn.kind(), Reference.typed("list", builtIn.name()), builtIn.game()));
            entries.add(new Entry(
                    builtIn.name(),
                    builtIn.kind().word(),
                    file.find("game").map(Setting::text).orElse("any"),
                    file.find("description").map(Setting::text).orElse("")));
        }
        main.streams.print(
                switch (Format.of(format)) {
                    case TABLE -> table(entries);
                    case JSON -> Json.text(Envelope.of(new Listing("list", entries)));
                    case CSV -> csv(entries);
                });
        return ExitCode.DONE;
    }

    private static String table(List<Entry> entries) {
        Block grid = new GridBuilder<>("", entries)
                .words("Name", Entry::name)
                .words("Kind", Entry::kind)
                .words("Game", Entry::game)
                .words("Description", Entry::description)
                .build();
        return TextReport.of(Page.of("Built-ins", List.of(grid)), false);
    }

    private static String csv(List<Entry> entries) {
        Csv csv = new Csv();
        entries.forEach(entry -> csv.row()
                .text("name", entry.name())
                .text("kind", entry.kind())
                .text("game", entry.game())
                .text("description", entry.description()));
        return csv.write();
    }
}
