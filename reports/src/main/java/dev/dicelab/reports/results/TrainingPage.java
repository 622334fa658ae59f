package dev.dicelab.reports.results;

import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.page.Percent;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What {@code train} shows: the learning curve, and then how the trained player does on fresh games. */
public final class TrainingPage {
    private static final int BAR = 25;

    private TrainingPage() {}

    /** The curves are by training, and have the same stretches. */
    public static Page of(List<List<Learner.Stretch>> curves, Results measured) {
        Function<Integer, DoubleSummaryStatistics> wins = stretch -> curves.stream()
                .mapToDouble(curve -> curve.get(stretch).winRate())
                .summaryStatistics();
        Block curve = new GridBuilder<>(
                        "The games of training, in which it also tries moves that it thinks worse",
                        IntStream.range(0, curves.get(0).size()).boxed().toList())
                .numbers(
                        "Games so far",
                        stretch -> Numbers.grouped(curves.get(0).get(stretch).games()))
                .numbers("Won", stretch -> Percent.of(wins.apply(stretch).getAverage(), 0))
                .numbers(
                        "Worst to best training",
                        stretch -> Percent.of(wins.apply(stretch).getMin(), 0) + " to "
                                + Percent.of(wins.apply(stretch).getMax(), 0))
                .numbers(
                        "Margin",
                        stretch -> String.format(
                                Locale.ROOT,
                                "%+.1f",
                                curves.stream()
                                        .mapToDouble(own -> own.get(stretch).score())
                                        .average()
                                        .orElseThrow()))
                .words(
                        "",
                        stretch -> "#".repeat((int)
                                Math.round(BAR * wins.apply(stretch).getAverage())))
                .build();
        List<Page.Section> sections = new ArrayList<>(List.of(new Page.Section("Learning curve", List.of(curve))));
        sections.addAll(ResultsPage.of(measured).sections());
        return new Page(measured.title(), sections);
    }
}
