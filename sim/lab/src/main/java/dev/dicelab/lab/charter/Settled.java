package dev.dicelab.lab.charter;

import dev.dicelab.lab.results.Ruling;

/** A clause that the files alone decide. */
record Settled(Setup setup, Ruling.Evidence evidence) implements Question {
    @Override
    public Ruling.Evidence settle(Bench bench) {
        return evidence;
    }
}
