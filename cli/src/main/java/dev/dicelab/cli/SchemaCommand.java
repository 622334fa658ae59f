package dev.dicelab.cli;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code schema}. */
@Command(name = "schema", description = "Print a JSON Schema for editors, or renew the copies that init made.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SchemaCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "KIND", arity = "0..1", description = "prototype, policy, charter or study.")
    private @Nullable String kind;

    @Option(names = "--out", paramLabel = "DIR", description = "Write it into DIR; with no KIND, all four.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        List<Kind> kinds = kind == null
                ? Schemas.KINDS
                : List.of(Schemas.KINDS.get(Setting.option("KIND", kind).indexIn(Schemas.words())));
        if (out != null) {
            write(kinds, out);
        } else if (kind != null) {
            main.streams.print(Schemas.text(kinds.get(0)));
        } else {
            throw new InputException("name a kind (" + Words.list(Schemas.words(), "or") + "), or give --out DIR");
        }
        return Main.DONE;
    }

    private void write(List<Kind> kinds, Path folder) {
        String option = "--out " + folder + ": ";
        for (Kind each : kinds) {
            Path file = folder.resolve(Schemas.fileName(each));
            if (Files.exists(file)
                    && !TextFile.read(file, problem -> new InputException(option + problem))
                            .matches("(?s).*\"title\"\\s*:\\s*\"dicelab .*")) {
                throw new InputException(option + file.getFileName()
                        + " is there already and is no schema of dicelab's; move it, or choose another folder");
            }
        }
        try {
            Files.createDirectories(folder.toAbsolutePath());
            for (Kind each : kinds) {
                main.streams.say(
                        "Wrote " + Files.writeString(folder.resolve(Schemas.fileName(each)), Schemas.text(each)));
            }
        } catch (IOException e) {
            throw new InputException(option + "cannot write here: " + TextFile.reason(e));
        }
    }
}
