package dev.dicelab.reports.results;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.answers.PlayText;
import dev.dicelab.reports.kinds.Layouts;
import dev.dicelab.reports.layout.Account;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Page;
import java.util.ArrayList;
import java.util.List;

/** The page of some results: a section for each experiment, and before several their answers in brief. */
public final class ResultsPage {
    private ResultsPage() {}

    public static Page of(Results results) {
        List<ExperimentResult> experiments = results.experiments();
        List<Account> accounts = experiments.stream()
                .map(experiment -> Layouts.of(experiment).account(results.band()))
                .toList();
        List<Page.Section> sections = new ArrayList<>();
        if (experiments.size() > 1) {
            sections.add(new Page.Section("In brief", brief(experiments, accounts)));
        }
        for (int i = 0; i < experiments.size(); i++) {
            sections.add(
                    new Page.Section(experiments.get(i).title(), accounts.get(i).blocks()));
        }
        return new Page(results.title(), sections);
    }

    /** Each question with its answer, and the first with its picture. */
    private static List<Block> brief(List<ExperimentResult> experiments, List<Account> accounts) {
        List<Block> questions = new ArrayList<>();
        for (int i = 0; i < experiments.size(); i++) {
            List<Block> own =
                    new ArrayList<>(List.of(new Block.Link(experiments.get(i).title(), i + 1)));
            own.addAll(accounts.get(i).brief());
            own.addAll(i == 0 ? accounts.get(i).picture() : List.of());
            questions.add(new Block.Group(Block.Arrangement.STACK, own));
        }
        List<Block> blocks = new ArrayList<>();
        PlayText.of(experiments).map(Block.Note::new).ifPresent(blocks::add);
        blocks.add(new Block.Group(Block.Arrangement.COLUMNS, questions));
        return blocks;
    }
}
