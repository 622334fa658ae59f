package dev.dicelab.cli.invocation;

import picocli.CommandLine.Option;

/** Offers {@code --watch}. A command never sees it: {@code Watch} runs the whole command line again without it. */
public final class WatchOption {
    public static final String NAME = "--watch";

    @Option(
            names = NAME,
            arity = "0",
            description = "Run again whenever a file that was read is saved, and show what moved. Ctrl-C ends it.")
    boolean wanted;
}
