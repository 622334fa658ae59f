package dev.dicelab.bench;

import dev.dicelab.core.learn.Learner;
import dev.dicelab.lab.run.Job;
import dev.dicelab.lab.run.Monitor;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.run.Tallies;
import dev.dicelab.lab.tally.DetailTally;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Games through the real runner, with all their metrics tallied. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields, and calls the set-up.
public class Lab {
    private static final int GAMES = 100_000;
    private static final int SEARCHED_GAMES = 20;
    private static final int EXPERT_GAMES = 1000;

    /** A runner and its job. Each call plays games that have not been played. */
    @State(Scope.Benchmark)
    public abstract static class Bench {
        private Runner runner;
        private Job job;
        /** Past the games whose builds are listed, as all but the start of a long run is. */
        private long next = DetailTally.BUILD_GAMES;

        final void open(String subject, int threads, Job.Extra... extras) {
            runner = new Runner(threads, Monitor.SILENT);
            aimAt(subject, extras);
        }

        final void aimAt(String subject, Job.Extra... extras) {
            job = new Job("1", List.of(Subjects.cell(subject)), List.of(), Set.of(extras));
        }

        final Tallies play(int games) {
            Tallies tallies = new Tallies();
            runner.play(job, next, next + games, tallies);
            next += games;
            return tallies;
        }

        @TearDown
        public void close() {
            runner.close();
        }
    }

    /** A subject's name, with a word after a space for how it is played. */
    public static class Scripted extends Bench {
        @Param({
            "fight",
            "fight detailed",
            "fight onTwo",
            "fight afterOthers",
            "match",
            "match detailed",
            "match onTwo",
            "competent",
            "worm",
            "louse-cultist",
            "nob",
            "sentries",
            "fungi-slime",
            "lagavulin",
            "armoury",
            "pig"
        })
        public String subject;

        @Setup
        public void open() {
            String name = subject.split(" ", -1)[0];
            open(name, subject.endsWith("onTwo") ? 2 : 1);
            if (subject.endsWith("afterOthers")) {
                // As in a study, where the JIT has seen other games and players go through the same code.
                for (String other : List.of("match", "pig", "random", "competent", "v28")) {
                    aimAt(other, Job.Extra.DETAILS);
                    play(GAMES / 10);
                }
                aimAt(name);
            } else if (subject.endsWith("detailed")) {
                aimAt(name, Job.Extra.DETAILS);
            }
        }
    }

    /** V26 under {@code search}. */
    public static class Searched extends Bench {
        @Setup
        public void open() {
            open("search", 1);
        }
    }

    /** V26 under {@code expert}, once that has learnt it. */
    public static class Trained extends Bench {
        @Setup
        public void open() {
            open("expert", 1);
            play(1);
        }
    }

    /** The expert of V26 with an enemy of 150 HP. */
    @State(Scope.Benchmark)
    public static class Untrained {
        private final Learner learner =
                Subjects.cell("hard").runs().orElseThrow().learner();
        private int next;
    }

    @Benchmark
    @OperationsPerInvocation(EXPERT_GAMES)
    public Tallies expert(Trained bench) {
        return bench.play(EXPERT_GAMES);
    }

    /** What the vector instructions are worth. */
    @Benchmark
    @Fork(jvmArgsAppend = "-XX:-UseSuperWord")
    public byte[] trainingWithoutVectors(Untrained bench) {
        return training(bench);
    }

    /** An operation is one training, at the default settings. */
    @Benchmark
    public byte[] training(Untrained bench) {
        return bench.learner.train(bench.next++);
    }

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public Tallies scripted(Scripted bench) {
        return bench.play(GAMES);
    }

    @Benchmark
    @OperationsPerInvocation(SEARCHED_GAMES)
    public Tallies search(Searched bench) {
        return bench.play(SEARCHED_GAMES);
    }
}
