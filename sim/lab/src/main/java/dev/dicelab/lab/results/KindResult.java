package dev.dicelab.lab.results;

/** What a kind of experiment adds to its cells and comparisons. In JSON, its fields stand among the experiment's. */
public interface KindResult {
    /** For a kind that adds nothing. */
    record None() implements KindResult {}

    /** The best comes first. */
    enum Answer {
        YES,
        UNDECIDED,
        NO
    }

    /** For the exit code, where the experiment asks whether something holds. */
    default Answer answer() {
        return Answer.YES;
    }
}
