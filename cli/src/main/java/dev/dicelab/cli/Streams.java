package dev.dicelab.cli;

import dev.dicelab.reports.OutputFolder;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.text.Terminal;
import dev.dicelab.reports.text.TextReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;

/**
 * A command's input, and where its output goes: results to {@code out}, everything else to {@code err}.
 *
 * @param terminal whether a person is watching {@code err}
 * @param colour whether {@code out} may be coloured
 */
record Streams(InputStream in, Writer out, PrintWriter err, boolean terminal, boolean colour) {
    Streams(InputStream in, Writer out, PrintWriter err, boolean terminal) {
        this(in, out, err, terminal, false);
    }

    /** Results that are written as they are made. */
    interface Output {
        void writeTo(Writer out) throws IOException;
    }

    void print(String results) throws IOException {
        print(writer -> writer.write(results));
    }

    void print(Output results) throws IOException {
        try {
            results.writeTo(out);
            out.flush();
        } catch (IOException e) {
            // A reader such as `head` that has seen enough is no failure.
            if (!"Broken pipe".equals(e.getMessage())) {
                throw e;
            }
        }
    }

    String text(Page page, boolean unfold) {
        return TextReport.of(page, unfold, colour);
    }

    void say(String message) {
        err.print(Terminal.plain(message) + "\n");
        err.flush();
    }

    void warn(String warning) {
        say("warning: " + warning);
    }

    void pointTo(OutputFolder folder) {
        say("The report is at " + folder.index().toAbsolutePath().normalize());
    }
}
