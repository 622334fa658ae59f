package dev.dicelab.lab.charter;

import dev.dicelab.lab.results.Ruling;

/** A clause that the files alone decide. */
record Settled(CheckedCell setup, Ruling.Evidence evidence) implements Question {
    @Override
    public Ruling.Evidence settle(CheckRunner checkRunner) {
        return evidence;
    }
}
