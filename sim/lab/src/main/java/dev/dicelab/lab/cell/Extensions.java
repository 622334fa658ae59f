package dev.dicelab.lab.cell;

import dev.dicelab.lab.plugin.PluginFault;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * The code from outside the product that the user has let a run use.
 *
 * @param plugins jars with games, policies and built-ins
 * @param commands whether a prototype may start a program
 * @param timeoutSeconds how long such a program may stay silent
 */
public record Extensions(List<Path> plugins, boolean commands, int timeoutSeconds) {
    public static final Extensions NONE = new Extensions(List.of(), false, 60);

    /** Does work that may call a plug-in, whose failure is then reported as bad input. */
    public <T> T blaming(Supplier<T> work) {
        return plugins.isEmpty() ? work.get() : PluginFault.blaming(work);
    }
}
