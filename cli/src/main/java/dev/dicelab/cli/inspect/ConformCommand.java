package dev.dicelab.cli.inspect;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Format;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.conformance.Promise;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.Conform;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.Envelope;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "conform", description = "Test a game of your own, in Java or a program, against the contract.")
public final class ConformCommand extends Subcommand {
    @Parameters(paramLabel = "PROTOTYPE", description = "A built-in or a file, to test the game on.")
    private String prototype = "";

    @Option(names = "--set", paramLabel = "PATH=VALUE", description = "Change a setting of the prototype.")
    private List<String> changes = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), json or csv.")
    private String format = "table";

    @Override
    public Integer call() throws IOException {
        Format form = Format.of(format);
        Conform found = Conform.of(main.factory(), Reference.typed("PROTOTYPE", prototype), Change.parseSets(changes));
        main.streams.print(
                switch (form) {
                    case TABLE -> main.streams.text(page(found), false);
                    case JSON -> Json.text(Envelope.of(answer(found)));
                    case CSV -> csv(found);
                });
        return found.isKept() ? ExitCode.DONE : ExitCode.ANSWER_IS_NO;
    }

    private static Page page(Conform found) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new GridBuilder<>("", found.promises())
                .words("Promise", Promise::name)
                .words("Verdict", promise -> Setting.word(promise.verdict()).replace("fail", "FAIL"))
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
        return Page.of(found.prototype() + " against the contract", blocks);
    }

    record Kept(String name, Promise.Verdict verdict, String evidence) {}

    record Conformity(
            String kind, String prototype, String game, List<Kept> promises, Map<String, Boolean> abilities) {}

    private static Conformity answer(Conform found) {
        Map<String, Boolean> abilities = new LinkedHashMap<>();
        found.abilities().forEach(ability -> abilities.put(ability.name(), ability.present()));
        return new Conformity(
                "conform",
                found.prototype(),
                found.game(),
                found.promises().stream()
                        .map(promise -> new Kept(promise.name(), promise.verdict(), promise.evidence()))
                        .toList(),
                abilities);
    }

    private static String csv(Conform found) {
        Csv csv = new Csv();
        found.promises()
                .forEach(promise -> csv.row()
                        .text("promise", promise.name())
                        .word("verdict", promise.verdict())
                        .text("evidence", promise.evidence()));
        return csv.write();
    }
}
