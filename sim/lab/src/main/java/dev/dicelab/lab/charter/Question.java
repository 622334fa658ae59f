package dev.dicelab.lab.charter;

import dev.dicelab.lab.results.Ruling;

/** One clause for one prototype, with all its inputs checked. */
interface Question {
    /** What it plays first. */
    Setup setup();

    /** Whether its verdict rests on a sample, and so takes a share of the error rate. */
    default boolean isStatistical() {
        return false;
    }

    Ruling.Evidence settle(Bench bench);
}
