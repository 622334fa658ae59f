package dev.dicelab.reports.results;

import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.kinds.Layouts;
import dev.dicelab.reports.page.Page;

/** The page of some results: a section for each experiment. */
public final class ResultsPage {
    private ResultsPage() {}

    public static Page of(Results results) {
        return new Page(
                results.title(),
                results.experiments().stream()
                        .map(experiment -> new Page.Section(
                                experiment.title(), Layouts.of(experiment).blocks(results.band())))
                        .toList());
    }
}
