package dev.dicelab.lab.results;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import java.io.InputStream;
import java.util.List;

/** A {@code results.json}, read back. What is wrong with it is an error that names the line and key. */
public final class ResultsFile {
    private static final List<String> KINDS =
            List.of("run", "ablate", "cards", "sweep", "tune", "tournament", "solve", "check", "odds");

    private final Stored root;
    private final List<String> kinds;

    public ResultsFile(InputStream in, String source) {
        root = new Stored(new Setting("", JsonReader.read(in, source, "inputs")));
        if (Trees.children(root.setting().node()).get("format") instanceof Node.Scalar format
                && format.text().matches("[0-9]{1,9}")) {
            FormatVersion.refusal(Long.parseLong(format.text())).ifPresent(problem -> {
                throw new InputException(source + ": " + problem);
            });
        }
        if (!(root.setting().node() instanceof Node.Mapping)
                || !root.has("format")
                || !root.has("version")
                || !root.has("experiments")) {
            throw new InputException(
                    source + ": these are not dicelab's results; name the results.json that --out wrote");
        }
        if (root.count("format") != Json.FORMAT) {
            throw root.get("format").setting().error("there is no such format");
        }
        if (root.has(ResultsJson.PARTIAL)) {
            throw new InputException(source
                    + ": these are the partial results of an interrupted command; run it to its end for a report");
        }
        kinds = root.list("experiments", experiment -> experiment.text("kind"));
        if (kinds.isEmpty() || !KINDS.containsAll(kinds)) {
            throw root.get("experiments")
                    .setting()
                    .error("a report is drawn from the results of " + Words.list(KINDS, "or"));
        }
    }

    public boolean holdsOdds() {
        return kinds.equals(List.of("odds"));
    }

    public OddsResults odds() {
        return OddsReader.read(root);
    }

    public Results results() {
        WinBand band = null;
        if (root.has("band")) {
            Stored stored = root.get("band");
            band = new WinBand(stored.text("charter"), stored.text("game"), stored.number("min"), stored.number("max"));
        }
        return new Results(
                root.text("version"),
                root.text("title"),
                root.text("command"),
                band,
                root.list("experiments", experiment -> new ExperimentReader(experiment).read()));
    }
}
