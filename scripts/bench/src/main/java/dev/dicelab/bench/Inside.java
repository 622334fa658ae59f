package dev.dicelab.bench;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.game.GameState;
import dev.dicelab.lab.cell.Cell;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The parts below the runner: the play loop, for what a game itself allocates, and the copy of a state. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields, and calls the set-up.
public class Inside {
    private static final int GAMES = 10_000;

    @Param({"fight", "match"})
    public String subject;

    private Batch batch;
    private double[] rows;
    private GameState state;
    private GameState copy;
    private long next;

    @Setup
    public void open() {
        Cell cell = Subjects.cell(subject);
        batch = cell.newBatch(null);
        rows = new double[GAMES * cell.measures().size()];
        state = cell.moves().newState();
        copy = cell.moves().newState();
        state.start(1);
    }

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public double[] loop() {
        batch.play("1", next, GAMES, rows);
        next += GAMES;
        return rows;
    }

    /** An operation is one copy. */
    @Benchmark
    public GameState copy() {
        state.copyInto(copy);
        return copy;
    }
}
