package dev.dicelab.cli.invocation;

import dev.dicelab.reports.Overwrite;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option of every command that writes files. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ForceOption {
    static final String NAME = "--force";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = NAME, description = "Replace output that has been edited, or that this command did not write.")
    private boolean force;

    /** To be called before the command reads any file. */
    public Overwrite begin() {
        return new Overwrite(command.name(), force);
    }
}
