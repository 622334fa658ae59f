package dev.dicelab.cli.invocation;

import dev.dicelab.reports.OutputFolder;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.text.Terminal;
import dev.dicelab.reports.text.TextReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/**
 * A command's input, and where its output goes: results to {@code out}, everything else to {@code err}.
 *
 * @param terminal whether a person is watching {@code err}
 * @param colour whether {@code out} may be coloured
 */
public record Streams(InputStream in, Writer out, PrintWriter err, boolean terminal, boolean colour) {
    private static final String ERROR = "error: ";

    public Streams(InputStream in, Writer out, PrintWriter err, boolean terminal) {
        this(in, out, err, terminal, false);
    }

    public void print(String results) throws IOException {
        print(writer -> writer.write(results));
    }

    /** For results that are written as they are made. */
    public void print(IOConsumer<Writer> results) throws IOException {
        try {
            results.accept(out);
            out.flush();
        } catch (IOException e) {
            // A reader such as `head` that has seen enough is no failure.
            if (!"Broken pipe".equals(e.getMessage())) {
                throw e;
            }
        }
    }

    public String text(Page page, boolean unfold) {
        return TextReport.of(page, unfold, colour);
    }

    /** An error has a line for each of its faults, and each is marked as one. Any other message is a single line. */
    public void say(String message) {
        String lines = message.startsWith(ERROR)
                ? Stream.of(message.split("\n", -1)).map(Terminal::plain).collect(Collectors.joining("\n" + ERROR))
                : Terminal.plain(message);
        err.print(lines + "\n");
        err.flush();
    }

    public void warn(String warning) {
        say("warning: " + warning);
    }

    public void pointTo(OutputFolder folder) {
        say("The report is at " + folder.index().toAbsolutePath().normalize());
    }
}
