package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellNames;
import dev.dicelab.lab.saved.SavedGames;
import dev.dicelab.lab.saved.SavedWork;
import dev.dicelab.lab.train.PlayerCache;
import dev.dicelab.lab.train.TrainingRuns;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Plays jobs: cuts them into chunks, has workers play those that are not saved, and adds them up. Chunks are taken in in
 * order, so that rows come in one order, the games so far are always the first ones and, if games fail, the same failure
 * is reported.
 */
public final class Runner implements AutoCloseable {
    private static final int CHUNK_GAMES = 1000;
    private static final int LEARNER_CHUNK_GAMES = 100;
    private static final int SLOW_CHUNK_GAMES = 10;
    private static final int MOST_CACHED_GAMES = 2000;
    private static final int MOST_SAVED_WAITING = 16;

    private final Workers workers;
    private final @Nullable SavedWork work;
    private final Monitor monitor;
    private final Progress progress = new Progress();

    public Runner(int threads, Monitor monitor) {
        this(new ThreadWorkers(threads), null, monitor);
    }

    /** Closing the runner closes the workers. With {@code work}, games are saved there and taken from there. */
    public Runner(Workers workers, @Nullable SavedWork work, Monitor monitor) {
        this.workers = workers;
        this.work = work;
        this.monitor = monitor;
    }

    public Monitor monitor() {
        return monitor;
    }

    public Progress progress() {
        return progress;
    }

    /** Plays games {@code from} up to {@code to} of every cell, and adds them to the tallies. */
    public void play(Job job, long from, long to, Tallies into) {
        progress.begin(job);
        train(job.cells());
        try {
            new Pass(job, from, to, into).play();
        } finally {
            workers.abandon();
        }
    }

    /** The answers to some errands, in their order. */
    public List<byte[]> run(List<Errand> errands) {
        try {
            return errands.isEmpty() ? List.of() : new ErrandPass(workers, work, monitor, progress, errands).run();
        } finally {
            workers.abandon();
        }
    }

    /** Has the workers do the trainings that the cells' learners lack. */
    private void train(List<Cell> cells) {
        List<TrainingTask> tasks = TrainingTask.missing(cells);
        if (tasks.isEmpty()) {
            return;
        }
        monitor.training(
                tasks.size(),
                tasks.stream().mapToLong(task -> task.runs().learner().fights()).sum());
        Deque<Runnable> waiting = new ArrayDeque<>();
        try {
            for (TrainingTask task : tasks) {
                while (!workers.hasRoom()) {
                    waiting.remove().run();
                }
                Runnable started = workers.start(task);
                waiting.add(() -> {
                    started.run();
                    monitor.played(task.runs().learner().fights());
                });
            }
            waiting.forEach(Runnable::run);
        } finally {
            workers.abandon();
        }
    }

    @Override
    public void close() {
        workers.close();
    }

    /** A chunk that is yet to be taken in, and where it goes then. */
    private record Step(
            Chunk chunk,
            Supplier<Played> played,
            boolean wasSaved,
            @Nullable SavedBlock saved,
            @Nullable RowOrder rows) {}

    /** One call of {@link #play}. */
    private final class Pass {
        private final Job job;
        private final long from;
        private final long to;
        private final Tallies into;
        private final int size;
        private final Deque<Step> waiting = new ArrayDeque<>();
        private int savedWaiting;

        Pass(Job job, long from, long to, Tallies into) {
            this.job = job;
            this.from = from;
            this.to = to;
            this.into = into;
            this.size = job.cells().stream().anyMatch(Cell::isSlow)
                    ? SLOW_CHUNK_GAMES
                    : job.hasLearner() ? LEARNER_CHUNK_GAMES : CHUNK_GAMES;
        }

        void play() {
            List<String> ids = job.extras().contains(Job.Extra.ROWS)
                    ? CellNames.of(job.cells()).ids()
                    : null;
            for (CellBlock block : CellBlock.of(job)) {
                SavedBlock saved = work == null
                        ? null
                        : new SavedBlock(work, block, job.cells().size(), to);
                RowOrder rows = ids == null ? null : new RowOrder(block, ids, size, to, monitor);
                for (long game = from;
                        game < to;
                        game = waiting.getLast().chunk().to()) {
                    while (!workers.hasRoom() || savedWaiting == MOST_SAVED_WAITING) {
                        takeIn(waiting.remove());
                    }
                    waiting.add(step(block, game, saved, rows));
                }
            }
            while (!waiting.isEmpty()) {
                takeIn(waiting.remove());
            }
        }

        private Step step(CellBlock block, long game, @Nullable SavedBlock saved, @Nullable RowOrder rows) {
            long end = Math.min(to, game + size - (game - from) % size);
            if (saved != null) {
                Optional<SavedGames.Saved> found = saved.from(game);
                if (found.isPresent()) {
                    savedWaiting++;
                    Chunk chunk = new Chunk(block, game, found.get().span().to());
                    return new Step(chunk, () -> Played.read(block, found.get().content()), true, saved, rows);
                }
                end = Math.min(end, saved.limit(game));
            }
            Chunk chunk = new Chunk(block, game, end);
            return new Step(chunk, to <= MOST_CACHED_GAMES ? cached(chunk) : workers.start(chunk), false, saved, rows);
        }

        /** A learner plays slowly, so its first games are kept with it. */
        private Supplier<Played> cached(Chunk chunk) {
            Optional<TrainingRuns> runs = chunk.block().job().cells().stream()
                    .flatMap(cell -> cell.runs().stream())
                    .findFirst();
            if (runs.isEmpty()) {
                return workers.start(chunk);
            }
            PlayerCache cache = runs.get().cache();
            String key = DigestUtils.sha256Hex(BlockBytes.of(chunk.block())) + " " + chunk.from() + " " + chunk.to();
            Optional<byte[]> found = cache.find(key);
            if (found.isPresent()) {
                return () -> Played.read(chunk.block(), found.get());
            }
            Supplier<Played> started = workers.start(chunk);
            return () -> {
                Played played = started.get();
                cache.put(key, played.bytes());
                return played;
            };
        }

        private void takeIn(Step step) {
            Played played = step.played().get();
            if (step.wasSaved()) {
                savedWaiting--;
            } else if (step.saved() != null) {
                step.saved().save(step.chunk(), played);
            }
            progress.add(step.chunk(), played.tallies(), step.wasSaved(), into);
            if (step.rows() != null) {
                step.rows().add(played.rows());
            }
            monitor.played(step.chunk().games());
        }
    }
}
