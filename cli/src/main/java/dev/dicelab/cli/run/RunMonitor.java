package dev.dicelab.cli.run;

import static java.util.Objects.requireNonNull;

import dev.dicelab.cli.invocation.Streams;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Monitor;
import dev.dicelab.lab.tally.MeasureRows;
import dev.dicelab.reports.csv.GameRows;
import dev.dicelab.reports.results.PartialPage;
import dev.dicelab.reports.text.TextReport;
import java.util.List;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Shows a progress bar if someone is watching, and streams the rows of games if they are wanted. */
final class RunMonitor implements Monitor, AutoCloseable {
    /** Fits the narrowest common terminal, where a longer line would wrap and leave a trail. */
    private static final int BAR_WIDTH = 79;

    private final Streams streams;
    private final @Nullable GameRows gameRows;
    private final int experiments;
    private volatile @Nullable ProgressBar bar;
    private volatile boolean hidden;
    private int experiment = -1;
    private boolean drawing;
    private final boolean forReading;
    private boolean toldOfTraining;

    RunMonitor(Streams streams, int experiments, boolean forReading, @Nullable GameRows gameRows) {
        this.forReading = forReading;
        this.streams = streams;
        this.experiments = experiments;
        this.gameRows = gameRows;
    }

    @Override
    public void begin(long games) {
        experiment++;
        show(games);
    }

    @Override
    public void expect(long games) {
        ProgressBar shown = bar;
        show(games + (shown == null ? 0 : Math.max(0, shown.getMax() - shown.getCurrent())));
    }

    @Override
    public void training(int trainings, long games) {
        if (!toldOfTraining) {
            toldOfTraining = true;
            aside(() -> streams.say("Training the expert, " + trainings + " times on "
                    + Numbers.grouped(games / trainings) + " games..."));
        }
        expect(games);
    }

    @Override
    public void meanwhile(ExperimentResult firstOpinion) {
        if (forReading || streams.terminal()) {
            toldOfTraining = false;
            aside(() -> streams.err().print(TextReport.of(PartialPage.meanwhile(firstOpinion), false) + "\n"));
        }
    }

    /** Writes to the terminal with the bar out of the way. */
    private synchronized void aside(Runnable writing) {
        draw(" ".repeat(BAR_WIDTH) + "\r");
        if (!hidden) {
            writing.run();
            streams.err().flush();
        }
    }

    private void show(long games) {
        wipe();
        if (streams.terminal() && games > 0 && !hidden) {
            setDrawing(true);
            bar = new ProgressBarBuilder()
                    .setTaskName(experiments == 1 ? "Games" : "Part " + (experiment + 1) + "/" + experiments)
                    .setInitialMax(games)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, BAR_WIDTH))
                    .build();
        }
    }

    @Override
    public void played(long games) {
        ProgressBar shown = bar;
        if (shown != null) {
            shown.stepBy(games);
        }
    }

    @Override
    public boolean wantsRows() {
        return gameRows != null;
    }

    @Override
    public void rows(String cellId, List<String> measures, MeasureRows rows) {
        Uncheck.run(() -> requireNonNull(gameRows).write(experiment, cellId, measures, rows));
    }

    @Override
    public void close() {
        hide();
    }

    /** Wipes the bar for good, so that results start on a clean line. Any thread may call it. */
    void hide() {
        hidden = true;
        wipe();
    }

    private void wipe() {
        ProgressBar shown = bar;
        if (shown != null) {
            shown.close();
            bar = null;
            setDrawing(false);
        }
    }

    /** The bar draws from a thread of its own, which may come once more after it is closed. */
    private synchronized void draw(String line) {
        if (drawing) {
            streams.err().print("\r" + line);
            streams.err().flush();
        }
    }

    private synchronized void setDrawing(boolean on) {
        draw(" ".repeat(BAR_WIDTH) + "\r");
        drawing = on;
    }
}
