package dev.dicelab.cli.inspect;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Format;
import dev.dicelab.cli.invocation.Invocation;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.conformance.Promise;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.conform.Conform;
import dev.dicelab.lab.results.Json;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code conform}. */
@Command(name = "conform", description = "Test a game of your own, in Java or a program, against the contract.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ConformCommand implements Callable<Integer> {
    @ParentCommand
    private Invocation main;

    @Parameters(paramLabel = "PROTOTYPE", description = "A built-in or a file, to test the game on.")
    private String prototype = "";

    @Option(names = "--set", paramLabel = "PATH=VALUE", description = "Change a setting of the prototype.")
    private List<String> changes = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or csv.")
    private String format = "table";

    @Override
    public Integer call() throws IOException {
        Format form = Format.of(format);
        Conform found = Conform.of(
                main.factory(),
                Reference.typed("PROTOTYPE", prototype),
                changes.stream().map(change -> Change.parse("--set", change)).toList());
        main.streams.print(
                switch (form) {
                    case TABLE -> main.streams.text(page(found), false);
                    case JSON -> Json.envelope(Results.productVersion(), List.of(found), ConformCommand::json);
                    case CSV -> csv(found);
                });
        return found.isKept() ? ExitCode.DONE : ExitCode.ANSWER_IS_NO;
    }

    private static Page page(Conform found) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new GridBuilder<>("", found.promises())
                .words("Promise", Promise::name)
                .words("Verdict", promise -> promise.verdict() == Promise.Verdict.FAIL ? "FAIL" : verdict(promise))
                .words("Meaning", Promise::sentence)
                .build());
        found.promises().stream()
                .filter(promise -> !promise.evidence().isEmpty())
                .forEach(promise -> blocks.add(new Block.Note(promise.name() + ": " + promise.evidence() + ".")));
        blocks.add(new Block.Answer(
                found.isKept() ? "No promise was broken." : "The game breaks the contract; do not trust its figures."));
        if (!found.abilities().isEmpty()) {
            blocks.add(new GridBuilder<>("", found.abilities())
                    .words("Optional ability", Conform.Ability::name)
                    .words("Has it", ability -> ability.present() ? "yes" : "no")
                    .words("Needed for", Conform.Ability::use)
                    .build());
        }
        return new Page("", List.of(new Page.Section(found.prototype() + " against the contract", blocks)));
    }

    private static void json(Json json, Conform found) {
        json.text("kind", "conform")
                .text("prototype", found.prototype())
                .text("game", found.game())
                .objects(
                        "promises",
                        found.promises(),
                        promise -> json.text("name", promise.name())
                                .text("verdict", verdict(promise))
                                .text("evidence", promise.evidence()))
                .object(
                        "abilities",
                        () -> found.abilities().forEach(ability -> json.flag(ability.name(), ability.present())));
    }

    private static String csv(Conform found) {
        Csv csv = new Csv();
        found.promises()
                .forEach(promise -> csv.row()
                        .text("promise", promise.name())
                        .text("verdict", verdict(promise))
                        .text("evidence", promise.evidence()));
        return csv.write();
    }

    private static String verdict(Promise promise) {
        return Setting.word(promise.verdict());
    }
}
