package dev.dicelab.cli.invocation;

/** The exit codes, which scripts and CI rely on. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int ANSWER_IS_NO = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNDECIDED = 3;
    public static final int FAILED = 4;
    public static final int INTERRUPTED = 130;

    private ExitCode() {}
}
