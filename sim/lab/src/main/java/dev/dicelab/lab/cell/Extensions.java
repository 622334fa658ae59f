package dev.dicelab.lab.cell;

import java.nio.file.Path;
import java.util.List;

/**
 * The code from outside the product that the user has let a run use.
 *
 * @param plugins jars with games, policies and built-ins
 * @param commands whether a prototype may start a program
 * @param sameProgram whether the user vouches that it is as it was in the last run, whose games may then be reused
 * @param timeoutSeconds how long such a program may stay silent
 */
public record Extensions(List<Path> plugins, boolean commands, boolean sameProgram, int timeoutSeconds) {
    public static final Extensions NONE = new Extensions(List.of(), false, false, 60);
}
