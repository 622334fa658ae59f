package dev.dicelab.reports.results;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.PartialResults;
import dev.dicelab.reports.answers.PlayText;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Page;
import java.util.ArrayList;
import java.util.List;

/** The page of an interrupted command: the experiments that ended, and the bare figures of the one that did not. */
public final class PartialPage {
    private PartialPage() {}

    public static Page of(PartialResults partial) {
        ExperimentResult unfinished = partial.unfinished();
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Note(unfinished.warnings().get(0)
                + (unfinished.cells().isEmpty() ? "" : " Seed " + unfinished.seed() + ". " + PlayText.BRACKETS)));
        for (List<CellResult> cells : ExperimentBlocks.byGame(unfinished.cells())) {
            blocks.add(ExperimentBlocks.cells(cells, Metric::headline)
                    .numbers("Games", cell -> Numbers.grouped(cell.games()))
                    .build());
        }
        List<Page.Section> sections =
                new ArrayList<>(ResultsPage.of(partial.finished()).sections());
        sections.add(new Page.Section(unfinished.title(), blocks));
        return new Page(partial.finished().title(), sections);
    }

    /** The script's figures, for while the expert is being trained. They are not yet an answer, and so have no verdict. */
    public static Page meanwhile(ExperimentResult firstOpinion) {
        String script = firstOpinion.cells().get(0).player();
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Note(
                "Under " + script + " alone, while the expert learns. To stop at this, give --policy " + script + "."));
        blocks.add(
                ExperimentBlocks.cells(firstOpinion.cells(), Metric::headline).build());
        return Page.of("So far: " + firstOpinion.title(), blocks);
    }
}
