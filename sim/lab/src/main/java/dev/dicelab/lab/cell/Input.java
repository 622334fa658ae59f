package dev.dicelab.lab.cell;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Node.Mapping;

/**
 * A prototype or policy file, resolved.
 *
 * @param name its {@code name}, which may be inherited
 * @param label what tables call it: its own name, or else its file's, so that it is not taken for its parent
 * @param content everything that it says, with nothing left to look up
 */
public record Input(Reference reference, String name, String label, Mapping content) {}
