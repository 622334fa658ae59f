package dev.dicelab.reports.results;

import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.OddsResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.dice.OddsPage;
import dev.dicelab.reports.kinds.Layouts;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The page for a browser: the answers first, then the experiments, then how to repeat them. */
public final class WebPage {
    private static final String REPEAT = "How to repeat it";

    private WebPage() {}

    public static Page of(Results results) {
        List<Page.Section> sections = new ArrayList<>(ResultsPage.of(results).sections());
        sections.add(new Page.Section(REPEAT, repeat(results)));
        return new Page(results.title(), sections);
    }

    public static Page of(OddsResult results, String version, String command) {
        Page odds = OddsPage.forBrowser(results);
        List<Page.Section> sections = new ArrayList<>(odds.sections());
        sections.add(new Page.Section(REPEAT, command(version, command)));
        return new Page(odds.title(), sections);
    }

    private static List<Block> command(String version, String line) {
        return List.of(
                line.isEmpty()
                        ? new Block.Note("Made with dicelab " + version + ".")
                        : new Block.Code("With dicelab " + version, line));
    }

    private static List<Block> repeat(Results results) {
        List<Block> blocks = new ArrayList<>(command(results.version(), results.command()));
        blocks.add(new GridBuilder<>("", results.experiments())
                .words("Experiment", ExperimentResult::title)
                .words("Kind", ExperimentResult::kind)
                .words("Seed", ExperimentResult::seed)
                .words(
                        "Games for each variant",
                        experiment -> Layouts.of(experiment).games())
                .build());
        Map<String, Block> inputs = new LinkedHashMap<>();
        for (ExperimentResult experiment : results.experiments()) {
            Set<String> seen = new HashSet<>();
            for (CellResult cell : experiment.cells()) {
                String changes = cell.set().isEmpty()
                        ? ""
                        : ", as played with " + String.join(", ", cell.set().keySet()) + " changed";
                if (seen.add("prototype " + cell.prototype().label())) {
                    input(inputs, "Prototype " + cell.prototype().label() + changes, cell.prototype());
                }
                cell.policies().stream()
                        .filter(policy -> seen.add(cell.game() + " policy " + policy.label()))
                        .forEach(policy ->
                                input(inputs, "Policy " + policy.label() + " for " + cell.game() + changes, policy));
            }
        }
        blocks.add(new Block.Note(
                "Below are the files that were played, with all that they extend, each as its first variant had it."));
        blocks.addAll(inputs.values());
        return blocks;
    }

    private static void input(Map<String, Block> inputs, String title, CellResult.Resolved input) {
        String text = YamlWriter.file(input.content());
        inputs.putIfAbsent(text, new Block.Fold(title, List.of(new Block.Code("", text))));
    }
}
