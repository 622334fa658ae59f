package dev.dicelab.spark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder of copies, which is gone once the process has ended. */
final class Scratch {
    private final Path folder;

    Scratch() throws IOException {
        folder = Files.createTempDirectory("dicelab-spark");
        folder.toFile().deleteOnExit();
    }

    Path keep(String name, InputStream content) throws IOException {
        Path copy = folder.resolve(name);
        copy.toFile().deleteOnExit();
        Files.copy(content, copy);
        return copy;
    }
}
