package dev.dicelab.bench;

import dev.dicelab.bench.baseline.FlatFight;
import dev.dicelab.bench.baseline.FlatMatch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/** The baseline, with a loop to each thread. */
@State(Scope.Thread)
@OperationsPerInvocation(Flat.GAMES)
public class Flat {
    static final int GAMES = 1000;

    private final FlatFight fights = new FlatFight(1);
    private final FlatMatch matches = new FlatMatch(1);

    @Benchmark
    public long fight() {
        fights.play(GAMES);
        return fights.wins;
    }

    @Benchmark
    public long match() {
        matches.play(GAMES);
        return matches.wins;
    }

    @Benchmark
    @Threads(2)
    public long fightOnTwo() {
        return fight();
    }

    @Benchmark
    @Threads(2)
    public long matchOnTwo() {
        return match();
    }
}
