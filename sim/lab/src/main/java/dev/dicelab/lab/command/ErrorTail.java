package dev.dicelab.lab.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Drains a program's standard error, so that it never blocks on it, and keeps the end. */
final class ErrorTail {
    private static final int KEPT_BYTES = 8192;
    private static final int SHOWN_LINES = 8;
    private static final int SHOWN_WIDTH = 200;

    private final byte[] ring = new byte[KEPT_BYTES];
    private long count;

    void drain(InputStream errors) {
        byte[] block = new byte[KEPT_BYTES];
        try (errors) {
            for (int size = errors.read(block); size >= 0; size = errors.read(block)) {
                keep(block, size);
            }
        } catch (IOException closed) {
            // The program has ended, and what it said before that is kept.
        }
    }

    private synchronized void keep(byte[] block, int size) {
        for (int i = 0; i < size; i++) {
            ring[(int) (count++ % KEPT_BYTES)] = block[i];
        }
    }

    private synchronized String text() {
        byte[] kept = new byte[(int) Math.min(count, KEPT_BYTES)];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = ring[(int) ((count - kept.length + i) % KEPT_BYTES)];
        }
        return new String(kept, UTF_8);
    }

    /** The last lines, as the end of a message. Of a stack trace only the first frame is kept, to leave room for its cause. */
    String words() {
        List<String> lines = new ArrayList<>();
        boolean inTrace = false;
        for (String line : text().lines().map(String::strip).toList()) {
            boolean frame = line.startsWith("at ");
            if (!line.isEmpty() && !(frame && inTrace)) {
                lines.add(line.length() > SHOWN_WIDTH ? line.substring(0, SHOWN_WIDTH) + "..." : line);
            }
            inTrace = frame;
        }
        return lines.isEmpty()
                ? ""
                : ". Its standard error ends: "
                        + String.join(" | ", lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size()));
    }
}
