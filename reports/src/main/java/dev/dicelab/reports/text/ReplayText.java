package dev.dicelab.reports.text;

import static java.util.Objects.requireNonNull;

import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.reports.page.Page;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A replay for the terminal. */
public final class ReplayText {
    private ReplayText() {}

    public static String of(ReplayResult replay) {
        String title = replay.prototype() + ", " + String.join(" against ", replay.policies())
                + (replay.rolls() != null
                        ? ", with recorded rolls"
                        : ", seed " + replay.seed() + ", game " + replay.game());
        return TextReport.of(Page.of(title, List.of()), false)
                + replay.events().stream()
                        .map(event -> indented(event.sentence()))
                        .collect(Collectors.joining())
                + (replay.error() == null ? "" : "\nAn error stops the game here.\n")
                + (replay.verdict() == null ? "" : "\n" + verdict(replay));
    }

    /** Each line of a text, wrapped under its own indentation. Nothing for no text. */
    public static String indented(String text) {
        StringBuilder wrapped = new StringBuilder();
        text.lines().forEach(line -> {
            String words = line.stripLeading();
            String indent = " ".repeat(Math.min(Terminal.WIDTH / 2, line.length() - words.length()));
            List<String> parts = Terminal.wrap(words, Terminal.WIDTH - indent.length() - 2);
            for (int i = 0; i < parts.size(); i++) {
                wrapped.append(indent)
                        .append(i == 0 ? "" : "  ")
                        .append(parts.get(i))
                        .append('\n');
            }
        });
        return wrapped.toString();
    }

    /** How a saved game compares with the game as it plays now. */
    public static String verdict(ReplayResult replay) {
        ReplayResult.Divergence at = requireNonNull(replay.verdict()).divergence();
        if (at == null) {
            return "Verified: all " + replay.steps().size() + " steps and "
                    + replay.events().size() + " events are as saved"
                    + (replay.finished() ? ".\n" : "; the game was not played to its end.\n");
        }
        String where = at.step() == 0
                ? "before the first step"
                : "at step " + at.step()
                        + (at.step() <= replay.steps().size()
                                ? " (" + replay.steps().get(at.step() - 1).action() + ")"
                                : "");
        return Stream.of(
                        "The replay diverges " + where + ".",
                        "  The file has " + at.saved() + ".",
                        "  The game now gives " + at.found() + ".")
                .map(line -> indented(Terminal.plain(line)))
                .collect(Collectors.joining());
    }
}
