package dev.dicelab.lab.charter;

/** A clause that the files alone decide. */
record Settled(CheckedCell setup, Evidence evidence) implements Question {
    @Override
    public Evidence settle(CheckRunner checkRunner) {
        return evidence;
    }
}
