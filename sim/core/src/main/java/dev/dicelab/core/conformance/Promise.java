package dev.dicelab.core.conformance;

/**
 * One part of the contract, and how a game stood by it.
 *
 * @param name its key in results
 * @param sentence what is promised
 * @param evidence what went wrong, or why nothing could be shown; empty if the promise was kept
 */
public record Promise(String name, String sentence, Verdict verdict, String evidence) {
    public enum Verdict {
        PASS,
        FAIL,
        /** The games played give no evidence either way, as with a game that has no luck. */
        UNSHOWN
    }

    /** Ends a test with something other than a pass. */
    public static final class NotKept extends RuntimeException {
        private final Verdict verdict;

        public NotKept(Verdict verdict, String evidence) {
            super(evidence);
            this.verdict = verdict;
        }
    }

    /** Runs the test of a promise, which is kept if that returns. */
    public static Promise tested(String name, String sentence, Runnable test) {
        try {
            test.run();
            return new Promise(name, sentence, Verdict.PASS, "");
        } catch (NotKept e) {
            return new Promise(name, sentence, e.verdict, String.valueOf(e.getMessage()));
        }
    }
}
