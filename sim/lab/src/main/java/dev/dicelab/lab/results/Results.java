package dev.dicelab.lab.results;

import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.json.FormatVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one command found.
 *
 * @param version the release of dicelab that played the games
 * @param command the line that repeats it; empty if it was not run from one
 */
public record Results(
        String version,
        String title,
        String command,
        @Nullable WinBand band,
        List<ExperimentResult> experiments) {
    public static Results of(String title, List<ExperimentResult> experiments) {
        return new Results(productVersion(), title, "", null, experiments);
    }

    public Results askedBy(String line, @Nullable WinBand against) {
        return new Results(version, title, line, against, experiments);
    }

    public Envelope envelope() {
        return new Envelope(FormatVersion.CURRENT, version, null, title, command, band, experiments);
    }

    public static String productVersion() {
        return TextFile.resource(Results.class, "version.txt").strip();
    }

    /** The warnings of all experiments. Where there are several, each says which it is of. */
    public List<String> warnings() {
        return experiments.stream()
                .flatMap(experiment -> experiment.warnings().stream()
                        .map(warning -> (experiments.size() > 1 ? experiment.title() + ": " : "") + warning))
                .toList();
    }
}
