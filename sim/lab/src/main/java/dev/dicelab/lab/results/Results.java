package dev.dicelab.lab.results;

import dev.dicelab.core.settings.TextFile;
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
        return TextFile.resource(Results.class, "version.txt").strip();
    }
}
