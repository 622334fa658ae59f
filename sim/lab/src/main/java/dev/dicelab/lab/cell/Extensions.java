package dev.dicelab.lab.cell;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * The code from outside the product that the user has let a run use.
 *
 * @param plugins jars with games, policies and built-ins
 * @param commands whether a prototype may start a program
 * @param sameProgram whether the user vouches that it is as it was in the last run, whose games may then be reused
 * @param timeoutSeconds how long such a program may stay silent
 */
public record Extensions(List<Path> plugins, boolean commands, boolean sameProgram, int timeoutSeconds) {
    public static final Extensions NONE = new Extensions(List.of(), false, false, 60);

    /** Does the work. A plug-in's failure in it is told by the command, as any other of its failures is. */
    public <T> T blaming(Supplier<T> work) {
        return work.get();
    }
}
