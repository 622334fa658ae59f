package dev.dicelab.cli;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Streams;
import dev.dicelab.lab.plugin.PluginFault;

/** Keeps a plug-in that calls {@code System.exit} from choosing the exit code, which CI would read as a verdict. */
final class PluginExit {
    private PluginExit() {}

    /** For as long as the process lives. */
    static void watch(Streams streams) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> overrule(streams), "dicelab-exit"));
    }

    private static void overrule(Streams streams) {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            PluginFault.ofExit(stack).ifPresent(fault -> {
                streams.say("error: " + fault);
                Runtime.getRuntime().halt(ExitCode.BAD_INPUT);
            });
        }
    }
}
