package dev.dicelab.cli;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Format;
import dev.dicelab.cli.invocation.Streams;
import dev.dicelab.cli.invocation.WatchOption;
import dev.dicelab.core.settings.FilesRead;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.results.ChangesPage;
import dev.dicelab.reports.text.TextReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ParseResult;

/** Runs a command line again at every save. Each run starts from nothing, just as if it had been typed. */
final class Watch {
    private static final int PAUSE_MILLIS = 150;
    private static final int MOST_NAMED = 6;

    private final Streams streams;
    private final List<String> args;
    private final String format;
    private final boolean explain;

    Watch(Streams streams, List<String> args, ParseResult command) {
        this.streams = streams;
        this.args = new ArrayList<>(args);
        this.args.remove(WatchOption.NAME);
        format = command.matchedOptionValue("--format", "table");
        explain = command.hasMatchedOption("--explain");
    }

    /** Returns only if it is interrupted, or has no file to watch. */
    int run() throws IOException {
        Results lastGood = null;
        List<Path> earlier = List.of();
        while (true) {
            WatchedFiles files = new WatchedFiles();
            Main main = new Main(streams, args);
            int exit = FilesRead.during(main::execute, files::add);
            if (exit == ExitCode.INTERRUPTED) {
                return exit;
            }
            if (main.results == null) {
                // It may have stopped before it came to some of them.
                earlier.forEach(files::add);
            } else {
                if (lastGood != null) {
                    show(ChangesPage.of(lastGood, main.results));
                }
                lastGood = main.results;
            }
            earlier = files.paths();
            if (earlier.isEmpty()) {
                if (main.results != null) {
                    streams.warn("--watch: this command reads no file of yours, so there is nothing to watch");
                }
                return exit;
            }
            streams.say("Watching " + names(earlier) + ". Ctrl-C ends it.");
            try {
                List<Path> saved = files.awaitSave(() -> Thread.sleep(PAUSE_MILLIS));
                streams.say("");
                streams.say("Running again, after a change to " + names(saved) + ".");
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return ExitCode.INTERRUPTED;
            }
        }
    }

    /** Standard output stays JSON or CSV if it is. */
    private void show(Page changes) throws IOException {
        if (Format.of(format) == Format.TABLE) {
            streams.print("\n" + streams.text(changes, explain));
        } else {
            TextReport.of(changes, explain).lines().forEach(streams::say);
        }
    }

    private static String names(List<Path> files) {
        List<String> names = files.stream()
                .map(file -> file.normalize().toString())
                .distinct()
                .toList();
        return names.size() <= MOST_NAMED ? Words.list(names, "and") : names.size() + " files";
    }
}
