package dev.dicelab.lab.cell;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.lab.game.BatchGame;
import dev.dicelab.lab.train.TrainingRuns;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A cell's rules and players, ready to play. They are as large as its prototype, however little it differs from the next. */
record Compiled(BatchGame game, List<Seat> seats, @Nullable TrainingRuns runs, List<String> warnings) {

    /** Keeps these for as long as there is room for them, and then makes their like again when it is asked. */
    static final class Remade implements Supplier<Compiled> {
        private final Supplier<Compiled> again;
        private SoftReference<Compiled> kept;

        Remade(Compiled first, Supplier<Compiled> again) {
            this.kept = new SoftReference<>(first);
            this.again = again;
        }

        @Override
        public synchronized Compiled get() {
            Compiled compiled = kept.get();
            if (compiled == null) {
                compiled = again.get();
                kept = new SoftReference<>(compiled);
            }
            return compiled;
        }
    }
}
