package dev.dicelab.lab.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A process with all that it starts, which end together. Once a process has died the system no longer says whose
 * parent it was, so its descendants are noted while it lives. On Linux it also leads a session of its own, which marks
 * those that were never seen.
 */
final class ProcessTree {
    private static final Path PROCESSES = Path.of("/proc");
    private static final int PATIENCE_SECONDS = 5;

    /** Each may start others while it is being ended. */
    private static final int MAX_SWEEPS = 20;

    final Process process;

    private final boolean leadsASession;
    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Void> ended;

    ProcessTree(Launch launch) throws IOException {
        // setsid becomes the program, with the same process id and the same arguments.
        Optional<Path> setsid =
                Files.exists(PROCESSES.resolve("self/stat")) ? Launch.onPath("setsid") : Optional.empty();
        List<String> words = new ArrayList<>(launch.resolved());
        setsid.ifPresent(program -> words.add(0, program.toString()));
        leadsASession = setsid.isPresent();
        process = new ProcessBuilder(words).directory(launch.folder().toFile()).start();
        // At once, and only once: later the id may be another's.
        ended = process.onExit().thenRun(this::sweep);
    }

    void noteDescendants() {
        if (process.isAlive()) {
            seen.removeIf(member -> !member.isAlive());
            process.descendants().forEach(seen::add);
        }
    }

    /** Returns when all have been killed. */
    void end() {
        noteDescendants();
        // Process.destroy would also close the pipes, and wait for a thread that is blocked on one.
        process.toHandle().destroyForcibly();
        ended.copy().completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    private void sweep() {
        seen.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(member -> Stream.concat(Stream.of(member), member.descendants()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
        for (int sweep = 0; leadsASession && sweep < MAX_SWEEPS; sweep++) {
            List<ProcessHandle> left =
                    ProcessHandle.allProcesses().filter(this::runsInSession).toList();
            if (left.isEmpty()) {
                return;
            }
            left.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** In {@code /proc/PID/stat} the name in brackets is followed by state, parent, group and session. */
    private boolean runsInSession(ProcessHandle other) {
        try {
            String stat = Files.readString(PROCESSES.resolve(other.pid() + "/stat"), ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
            return fields.length == 5 && !fields[0].equals("Z") && fields[3].equals(Long.toString(process.pid()));
        } catch (IOException gone) {
            return false;
        }
    }
}
