package dev.dicelab.cli.run;

import dev.dicelab.cli.invocation.Streams;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.results.PartialResults;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.run.Workers;
import dev.dicelab.lab.saved.SavedWork;
import dev.dicelab.lab.study.Study;
import dev.dicelab.lab.study.StudyRun;
import dev.dicelab.reports.OutputFolder;
import dev.dicelab.reports.csv.GameRows;
import java.io.IOException;
import java.io.Writer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The games of one command: saved as they go if there is a folder, and told of as far as they went if it is interrupted.
 *
 * @param perGame whether the folder is to get a row for every game
 * @param forReading whether the output is text, so that the script's part is shown while the expert trains
 */
public record MonitoredRun(
        Streams streams,
        CellFactory factory,
        Study study,
        @Nullable OutputFolder folder,
        boolean perGame,
        boolean forReading) {

    /** Returns, or throws, with the output claimed. The printer is given what is known if it is interrupted. */
    public Results play(IOSupplier<Workers> workers, Interruption interruption, IOConsumer<PartialResults> printer)
            throws IOException {
        SavedWork work = folder == null
                ? null
                : new SavedWork(
                        folder.savedWork(),
                        Results.productVersion(),
                        factory.extensions().plugins());
        try (Writer rows = perGame && folder != null ? folder.openGameRows() : null;
                RunMonitor monitor = new RunMonitor(
                        streams,
                        study.experiments().size(),
                        forReading,
                        rows == null ? null : new GameRows(rows, study.measures()));
                Runner runner = new Runner(workers.get(), work, monitor)) {
            StudyRun run = new StudyRun(study, runner);
            interruption.say(() -> {
                monitor.hide();
                interrupted(run, printer);
            });
            Results results;
            try {
                results = run.play();
            } finally {
                interruption.claimOutput();
            }
            monitor.hide();
            if (work != null) {
                account(work, runner);
                work.prune();
            }
            return results;
        }
    }

    private void account(SavedWork work, Runner runner) {
        if (work.metEdit()) {
            streams.warn(
                    "The program's files changed during the run. These results may be of the old ones; run it again.");
        }
        if (work.metDamage()) {
            streams.say("Some saved games were torn or damaged, and were played again.");
        }
        if (runner.progress().reused() > 0) {
            streams.say("Reused " + Numbers.grouped(runner.progress().reused()) + " saved games, and played "
                    + Numbers.grouped(runner.progress().played()) + ".");
        }
    }

    private void interrupted(StudyRun run, IOConsumer<PartialResults> printer) {
        try {
            printer.accept(run.soFar());
            if (folder != null) {
                folder.discardDrafts();
            }
        } catch (IOException e) {
            streams.say("error: the output could not be written: " + TextFile.reason(e));
        }
        streams.say(
                folder == null
                        ? "Interrupted. With --out DIR, games are saved as they end, and a run can go on later."
                        : "Interrupted. No result was written to the folder, but the finished games are saved: "
                                + FailureMessages.howToGoOn(factory.extensions()) + ".");
    }
}
