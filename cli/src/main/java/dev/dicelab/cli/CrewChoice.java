package dev.dicelab.cli;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.run.Crew;
import dev.dicelab.lab.run.ThreadCrew;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Who is to play a command's games: checked with the other options, and started only when all is well. */
@FunctionalInterface
interface CrewChoice {
    Crew start() throws IOException;

    static CrewChoice of(int threads, @Nullable String master, Extensions extensions) {
        if (master == null && !Submitted.isSo()) {
            return () -> new ThreadCrew(threads);
        }
        if (extensions.commands()) {
            throw new InputException(
                    "--allow-command: a game that a program plays cannot be sent to Spark; run it on this machine");
        }
        if (master == null || Submitted.isSo()) {
            return () -> Submitted.start(master == null ? "" : master, extensions.plugins());
        }
        SparkLaunch launch = SparkLaunch.find(master);
        return () -> launch.start(extensions.plugins());
    }
}
