package dev.dicelab.lab.command;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The running programs of one cell factory. One is started only when a worker finds none free, so a command never has more
 * than there are workers. All end when this is closed, or when the JVM is told to stop.
 */
public final class Programs implements AutoCloseable {
    private final boolean allowed;
    private final int timeoutSeconds;
    private final Set<Program> running = new HashSet<>();
    private final Map<Launch, Deque<Program>> idle = new HashMap<>();
    private final Map<Launch, Sample> firstSamples = new HashMap<>();
    private @Nullable Thread hook;
    private boolean closed;
    private @Nullable String fault;
    private long faultGame;

    /** The timeout is how long a program may stay silent when an answer is due. */
    public Programs(boolean allowed, int timeoutSeconds) {
        this.allowed = allowed;
        this.timeoutSeconds = timeoutSeconds;
    }

    void requireAllowed(Launch launch, String prefix) {
        if (!allowed) {
            throw new InputException(prefix + "this prototype starts a program, which can do whatever you can: "
                    + launch.line() + " (in " + launch.folder() + "). If you trust it, add --allow-command");
        }
    }

    /**
     * Reports again that a program has failed, if one has. A search takes a failure in play for an invalid point and
     * goes on, which would leave a crash or an unrepeatable game unreported.
     */
    public synchronized void requireSound() {
        if (fault != null) {
            throw new InputException(fault);
        }
    }

    /** Of several, the earliest game's is kept, which is the same on any number of threads. */
    synchronized void condemn(long game, String message) {
        if (fault == null || game < faultGame) {
            fault = message;
            faultGame = game;
        }
    }

    synchronized Program borrow(Launch launch) {
        Program free = idle.getOrDefault(launch, new ArrayDeque<>()).poll();
        return free == null ? borrowNew(launch) : free;
    }

    synchronized Program borrowNew(Launch launch) {
        requireAllowed(launch, "");
        requireOpen();
        if (hook == null) {
            hook = new Thread(() -> endAll(false), "dicelab-programs");
            Runtime.getRuntime().addShutdownHook(hook);
        }
        try {
            Program program = new Program(new Pipes(new ProcessTree(launch), timeoutSeconds));
            running.add(program);
            return program;
        } catch (IOException e) {
            throw new InputException(launch.line() + " could not be started: " + TextFile.reason(e), e);
        }
    }

    synchronized void giveBack(Launch launch, Program program) {
        if (!closed) {
            idle.computeIfAbsent(launch, key -> new ArrayDeque<>()).push(program);
        }
    }

    /** A program that was ended along with the run is not to blame for stopping, so then this throws. */
    void discard(Program program) {
        program.pipes.end();
        synchronized (this) {
            running.remove(program);
            requireOpen();
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new InputException("the run was stopped");
        }
    }

    /** The first sample that was offered for a command, unless it is this one. */
    synchronized Optional<Sample> firstSample(Launch launch, Sample own) {
        return Optional.ofNullable(firstSamples.putIfAbsent(launch, own));
    }

    @Override
    public void close() {
        Thread registered;
        synchronized (this) {
            closed = true;
            registered = hook;
        }
        if (registered != null) {
            endAll(true);
            try {
                Runtime.getRuntime().removeShutdownHook(registered);
            } catch (IllegalStateException stopping) {
                // The hook is running, and finds nothing left to do.
            }
        }
    }

    /** Politely, a program that is idle gets a moment to exit by itself. */
    private void endAll(boolean politely) {
        List<Program> all;
        List<Program> resting = new ArrayList<>();
        synchronized (this) {
            closed = true;
            all = List.copyOf(running);
            if (politely) {
                idle.values().forEach(resting::addAll);
            }
            idle.clear();
        }
        resting.forEach(program -> program.pipes.hangUp());
        resting.forEach(program -> program.pipes.awaitExit());
        all.forEach(program -> program.pipes.end());
    }
}
