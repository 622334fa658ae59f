package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.saved.SavedGames;
import dev.dicelab.lab.saved.SavedWork;
import dev.dicelab.lab.saved.Span;
import dev.dicelab.lab.tally.Packed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Has workers do those of some errands whose answers are not saved, and takes the answers in in order. */
final class ErrandPass {
    private final Workers workers;
    private final Monitor monitor;
    private final Progress progress;
    private final List<Errand> errands;
    private final @Nullable SavedGames saved;
    private final List<byte[]> answers = new ArrayList<>();

    ErrandPass(Workers workers, @Nullable SavedWork work, Monitor monitor, Progress progress, List<Errand> errands) {
        this.workers = workers;
        this.monitor = monitor;
        this.progress = progress;
        this.errands = errands;
        saved = work == null ? null : Uncheck.get(() -> work.savedGames(key(errands), List.of()));
    }

    private static byte[] key(List<Errand> errands) {
        IdentityHashMap<Cell, byte[]> digests = new IdentityHashMap<>();
        return Bytes.of(out -> {
            for (Errand errand : errands) {
                out.write(digests.computeIfAbsent(
                        errand.cell(), cell -> DigestUtils.sha256(BlockBytes.of(CellBlock.of(cell)))));
                Packed.write(out, errand.request());
            }
        });
    }

    List<byte[]> run() {
        Deque<Runnable> waiting = new ArrayDeque<>();
        for (int index = 0; index < errands.size(); index++) {
            while (!workers.hasRoom()) {
                waiting.remove().run();
            }
            waiting.add(start(errands.get(index), new Span(index, index + 1, true)));
        }
        waiting.forEach(Runnable::run);
        return answers;
    }

    private Runnable start(Errand errand, Span place) {
        Optional<byte[]> found = Optional.ofNullable(saved)
                .flatMap(file -> Uncheck.get(() -> file.longest(place.from(), place.to())))
                .map(SavedGames.Saved::content);
        Supplier<byte[]> answer = found.isPresent() ? found::get : workers.start(errand);
        return () -> {
            byte[] bytes = answer.get();
            SavedGames file = saved;
            if (file != null && found.isEmpty()) {
                Uncheck.run(() -> file.add(place, bytes, false, parts -> parts.get(0)));
            }
            answers.add(bytes);
            progress.count(errand.games(), found.isPresent());
            monitor.played(errand.games());
        };
    }
}
