package dev.dicelab.lab.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/** Drains a program's standard error, so that it never blocks on it, and keeps the end. */
final class ErrorTail {
    private static final int KEPT_BYTES = 8192;
    private static final int SHOWN_LINES = 8;
    private static final int SHOWN_WIDTH = 200;

    private volatile byte[] kept = {};

    void drain(InputStream errors) {
        byte[] block = new byte[KEPT_BYTES];
        try (errors) {
            for (int size = errors.read(block); size >= 0; size = errors.read(block)) {
                byte[] all = ArrayUtils.addAll(kept, Arrays.copyOf(block, size));
                kept = ArrayUtils.subarray(all, all.length - KEPT_BYTES, all.length);
            }
        } catch (IOException closed) {
            // The program has ended, and what it said before that is kept.
        }
    }

    /** The last lines, as the end of a message. Of a stack trace only the first frame is kept, to leave room for its cause. */
    String words() {
        List<String> lines = new ArrayList<>();
        boolean inTrace = false;
        for (String line : new String(kept, UTF_8).lines().map(String::strip).toList()) {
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
