package dev.dicelab.cli;

/** What the launchers run to learn whether Java starts with the user's options, and which Java a shim has chosen. */
final class TrialStart {
    /** Not 0, with which an option such as {@code -version} ends Java before it has run anything. */
    private static final int STARTED = 42;

    private TrialStart() {}

    @SuppressWarnings("SystemOut")
    public static void main(String[] args) {
        System.out.println("java.home=" + System.getProperty("java.home"));
        // An agent's hooks are for the real run.
        Runtime.getRuntime().halt(STARTED);
    }
}
