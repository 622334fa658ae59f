package dev.dicelab.core.catalog;

import dev.dicelab.core.settings.Node.Mapping;
import java.nio.file.Path;

/**
 * One file of an {@code extends} chain, without that key.
 *
 * @param folder what the files that it names are relative to
 */
public record Layer(Mapping content, Path folder) {}
