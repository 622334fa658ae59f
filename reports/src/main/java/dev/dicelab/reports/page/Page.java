package dev.dicelab.reports.page;

import java.util.List;

/** A report before it is given a form. */
public record Page(String title, List<Section> sections) {
    public record Section(String title, List<Block> blocks) {}
}
