package dev.dicelab.cli.invocation;

import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.results.Results;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** One command line, as the parent of its command. */
public class Invocation {
    public final Streams streams;
    public final List<String> args;

    @Mixin
    protected final ExtensionOptions extensions = new ExtensionOptions();

    /** What the command found, if it played games. */
    public @Nullable Results results;

    protected Invocation(Streams streams, List<String> args) {
        this.args = args;
        this.streams = streams;
    }

    public CellFactory factory() {
        return extensions.factory();
    }
}
