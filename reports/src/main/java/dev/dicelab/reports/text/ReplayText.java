package dev.dicelab.reports.text;

import dev.dicelab.core.game.Told;
import dev.dicelab.lab.results.ReplayResult;
import dev.dicelab.reports.page.Page;
import java.util.List;

/** A replay for the terminal. */
public final class ReplayText {
    private ReplayText() {}

    public static String of(ReplayResult replay) {
        String title = replay.prototype() + ", " + String.join(" against ", replay.policies())
                + (replay.recorded() ? ", with recorded rolls" : ", seed " + replay.seed() + ", game " + replay.game());
        StringBuilder text =
                new StringBuilder(TextReport.of(new Page("", List.of(new Page.Section(title, List.of()))), false));
        for (Told event : replay.events()) {
            String words = event.sentence().stripLeading();
            String indent = " ".repeat(event.sentence().length() - words.length());
            if (!words.isEmpty()) {
                Terminal.wrap(words, Terminal.WIDTH - indent.length())
                        .forEach(line -> text.append(indent).append(line).append('\n'));
            }
        }
        return text.toString();
    }
}
