package dev.dicelab.cli;

import dev.dicelab.reports.text.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/**
 * Where a command's output goes: results to {@code out}, everything else to {@code err}.
 *
 * @param terminal whether a person is watching {@code err}
 */
record Streams(Writer out, PrintWriter err, boolean terminal) {
    void print(String results) throws IOException {
        try {
            out.write(results);
            out.flush();
        } catch (IOException e) {
            // A reader such as `head` that has seen enough is no failure.
            if (!"Broken pipe".equals(e.getMessage())) {
                throw e;
            }
        }
    }

    void say(String message) {
        err.print(Terminal.plain(message) + "\n");
        err.flush();
    }
}
