package dev.dicelab.core.probe;

import java.util.List;

/** The ability of a game to say which settings are the first to try when a figure is out of its band. */
public interface Tunable {
    /** Paths of numbers. */
    List<String> tunablePaths();
}
