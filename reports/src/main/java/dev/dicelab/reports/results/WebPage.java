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
    /** Further answers of an experiment are folded away. */
    private static final int MOST_ANSWERS = 5;

    private static final int MOST_IN_BRIEF = 4;

    private static final String REPEAT = "How to repeat it";

    private WebPage() {}

    public static Page of(Results results) {
        List<Page.Section> experiments = ResultsPage.of(results).sections();
        List<Page.Section> sections = new ArrayList<>();
        if (experiments.size() > 1) {
            sections.add(new Page.Section("In brief", brief(experiments)));
        }
        experiments.forEach(section -> sections.add(
                new Page.Section(experiments.size() > 1 ? section.title() : "", folded(section.blocks()))));
        sections.add(new Page.Section(REPEAT, repeat(results)));
        return new Page(results.title(), sections);
    }

    public static Page of(OddsResult results, String version, String command) {
        Page odds = OddsPage.forBrowser(results);
        List<Page.Section> sections = new ArrayList<>(odds.sections());
        sections.add(new Page.Section(REPEAT, command(version, command)));
        return new Page(odds.title(), sections);
    }

    private static List<Block> brief(List<Page.Section> experiments) {
        List<Block> blocks = new ArrayList<>();
        for (Page.Section section : experiments) {
            List<Block> answers = section.blocks().stream()
                    .filter(Block.Answer.class::isInstance)
                    .toList();
            blocks.add(new Block.Heading(section.title()));
            answers.stream().limit(MOST_IN_BRIEF).forEach(blocks::add);
            if (answers.size() > MOST_IN_BRIEF) {
                blocks.add(new Block.Note("Its section has " + (answers.size() - MOST_IN_BRIEF) + " more."));
            }
            section.blocks().stream().filter(Block.Warning.class::isInstance).forEach(blocks::add);
        }
        return blocks;
    }

    private static List<Block> folded(List<Block> blocks) {
        List<Block> late = blocks.stream()
                .filter(Block.Answer.class::isInstance)
                .skip(MOST_ANSWERS)
                .toList();
        List<Block> kept = new ArrayList<>();
        int answers = 0;
        for (Block block : blocks) {
            if (late.size() < 2 || !(block instanceof Block.Answer) || ++answers <= MOST_ANSWERS) {
                kept.add(block);
            } else if (answers == MOST_ANSWERS + 1) {
                kept.add(new Block.Fold(late.size() + " more findings", late));
            }
        }
        return kept;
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
        blocks.add(
                new Block.Note(
                        "Below are the resolved inputs, each as its first variant played it. The file results.json holds those of every variant."));
        blocks.addAll(inputs.values());
        return blocks;
    }

    private static void input(Map<String, Block> inputs, String title, CellResult.Resolved input) {
        String text = YamlWriter.file(input.content());
        inputs.putIfAbsent(text, new Block.Fold(title, List.of(new Block.Code("", text))));
    }
}
