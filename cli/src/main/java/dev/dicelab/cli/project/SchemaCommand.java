package dev.dicelab.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.ForceOption;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.schema.FileKinds;
import dev.dicelab.reports.ChecksumComment;
import dev.dicelab.reports.Overwrite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "schema", description = "Print a file's keys or its JSON Schema, or renew the copies that init made.")
public final class SchemaCommand extends Subcommand {
    @Parameters(paramLabel = "KIND", arity = "0..1", description = "prototype, policy, charter or study.")
    private @Nullable String kind;

    @Option(names = "--out", paramLabel = "DIR", description = "Write it into DIR; with no KIND, all four.")
    private @Nullable Path out;

    @Option(names = "--keys", description = "Print each key with its meaning, default and limits.")
    private boolean keys;

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        List<Kind> kinds = kind == null
                ? Schemas.KINDS
                : List.of(Schemas.KINDS.get(Setting.option("KIND", kind).indexIn(Schemas.words())));
        if (keys) {
            if (kind == null || out != null) {
                throw new InputException(
                        "--keys: name a kind (" + Words.list(Schemas.words(), "or") + "), and no --out");
            }
            main.streams.print(new FileKinds(main.factory()).of(kinds.get(0)).help());
        } else if (out != null) {
            write(kinds, out);
        } else if (kind != null) {
            main.streams.print(Schemas.text(main.factory(), kinds.get(0)));
        } else {
            throw new InputException("name a kind (" + Words.list(Schemas.words(), "or") + "), or give --out DIR");
        }
        return ExitCode.DONE;
    }

    private void write(List<Kind> kinds, Path folder) {
        String option = "--out " + folder + ": ";
        try (Overwrite overwrite = force.begin()) {
            for (Kind each : kinds) {
                Optional<String> refusal =
                        overwrite.refusal(folder.resolve(Schemas.fileName(each)), SchemaCommand::objection);
                if (refusal.isPresent()) {
                    throw new InputException(option + Schemas.fileName(each) + " " + refusal.get());
                }
            }
            Files.createDirectories(folder.toAbsolutePath());
            for (Kind each : kinds) {
                main.streams.say("Wrote "
                        + Files.writeString(
                                folder.resolve(Schemas.fileName(each)), Schemas.text(main.factory(), each)));
            }
        } catch (IOException e) {
            throw new InputException(option + "cannot write here: " + TextFile.reason(e));
        }
    }

    private static Optional<String> objection(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        String text = Files.isRegularFile(file) && Files.size(file) <= TextFile.MAX_BYTES
                ? new String(Files.readAllBytes(file), UTF_8)
                : "";
        if (!text.matches("(?s).*\"title\"\\s*:\\s*\"dicelab .*")) {
            return Optional.of("is there already and is no schema of dicelab's");
        }
        return ChecksumComment.JSON.of(text) == ChecksumComment.State.BROKEN
                ? Optional.of(Overwrite.CHANGED)
                : Optional.empty();
    }
}
