package dev.dicelab.bench;

import dev.dicelab.bench.baseline.FlatFight;
import dev.dicelab.bench.baseline.FlatMatch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/**
 * The baseline, with a loop to each thread. Each call makes its own, since the collector would move two that last next to
 * each other, where they would share cache lines and make two threads look worse than they are.
 */
@State(Scope.Thread)
@OperationsPerInvocation(Flat.GAMES)
public class Flat {
    static final int GAMES = 10_000;

    private long seed;

    @Benchmark
    public long fight() {
        FlatFight fights = new FlatFight(seed++);
        fights.play(GAMES);
        return fights.wins;
    }

    @Benchmark
    public long match() {
        FlatMatch matches = new FlatMatch(seed++);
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
