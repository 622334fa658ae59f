package dev.dicelab.core.catalog;

import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node.Mapping;
import java.nio.file.Path;
import java.util.List;

/**
 * One file of an {@code extends} chain, without that key.
 *
 * @param folder what the files that it names are relative to
 * @param reference how it was named
 */
public record Layer(Mapping content, Path folder, Reference reference) {
    /** A chain of layers, oldest first, merged into one. */
    public static Mapping merged(List<Layer> layers) {
        return layers.stream().map(Layer::content).reduce(Merge::of).orElseThrow();
    }
}
