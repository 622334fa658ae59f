package dev.dicelab.cli.replay;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.lab.replay.InteractiveGame;
import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.reports.Overwrite;
import dev.dicelab.reports.ReplayFile;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play a game yourself, and save it as a replay.")
public final class PlayCommand extends GameCommand {
    @Parameters(paramLabel = "PROTOTYPE", description = "A built-in or a file.")
    private String prototype = "";

    @Override
    public Integer call() throws IOException {
        try (Overwrite overwrite = force.begin()) {
            InteractiveGame interactive =
                    new InteractiveGame(main.factory(), request(Reference.typed("PROTOTYPE", prototype)), game());
            return play(
                    interactive,
                    new ReplayFile(save == null ? ReplayFile.unused(interactive.stem()) : save, overwrite));
        }
    }

    private int play(InteractiveGame interactive, ReplayFile file) throws IOException {
        ReplayResult replay = interactive.play(new Console(main.streams, file));
        file.save(replay);
        replay.warnings().forEach(main.streams::warn);
        main.streams.say((replay.finished() ? "The game" : "The unfinished game") + " is saved as " + file.path());
        return ExitCode.DONE;
    }
}
