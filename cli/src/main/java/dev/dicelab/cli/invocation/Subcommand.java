package dev.dicelab.cli.invocation;

import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** A command of {@code dicelab}. It returns its {@link ExitCode}. */
public abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // picocli fills it.
    protected Invocation main;
}
