package dev.dicelab.bench;

import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.dice.notation.NotationOdds;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** {@code odds} and {@code solve}. An operation is one answer. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields, and calls the set-up.
public class Exact {
    /** Some notation. */
    @State(Scope.Thread)
    public static class Dice {
        @Param({"4d6kh3", "100d20kh10", "1000d6"})
        public String subject;
    }

    /** A built-in that has a solver. */
    @State(Scope.Thread)
    public static class Race {
        @Param({"match", "pig"})
        public String subject;

        private Solvable game;

        @Setup
        public void open() {
            game = (Solvable) Subjects.cell(subject).moves();
        }
    }

    @Benchmark
    public NotationOdds odds(Dice dice) {
        return NotationOdds.of(Notation.parseAnySize(dice.subject, InputException::new));
    }

    /** A solution is remembered, so only the first in each JVM can be timed. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    public Solution solve(Race race) {
        return race.game.solver(List.of(), null).get();
    }
}
