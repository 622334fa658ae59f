package dev.dicelab.lab.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * All that one command found.
 *
 * @param version the release of dicelab that played the games
 */
public record Results(String version, String title, List<ExperimentResult> experiments) {
    public static Results of(String title, List<ExperimentResult> experiments) {
        return new Results(productVersion(), title, experiments);
    }

    public static String productVersion() {
        try (InputStream in = requireNonNull(Results.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
