package dev.dicelab.cli;

import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.cell.Workshop;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** The workshop of one command line, with whatever its options add to it. */
@Command
final class ExtensionOptions implements AutoCloseable {
    private @Nullable Workshop workshop;

    Workshop workshop() {
        if (workshop == null) {
            workshop = Workshop.discover(Extensions.NONE);
        }
        return workshop;
    }

    @Override
    public void close() {
        if (workshop != null) {
            workshop.close();
        }
    }
}
