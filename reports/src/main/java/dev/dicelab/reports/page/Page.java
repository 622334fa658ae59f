package dev.dicelab.reports.page;

import java.util.List;

/** A report before it is given a form. */
public record Page(String title, List<Section> sections) {
    public record Section(String title, List<Block> blocks) {}

    /** One section, for the terminal. */
    public static Page of(String heading, List<Block> blocks) {
        return new Page("", List.of(new Section(heading, blocks)));
    }
}
