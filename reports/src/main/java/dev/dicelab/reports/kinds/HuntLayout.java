package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.experiment.hunt.HuntResult;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Survey;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.changes.FigureChangeBlocks;
import dev.dicelab.reports.changes.Matching;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.layout.Account;
import dev.dicelab.reports.layout.BuildBlocks;
import dev.dicelab.reports.layout.DiscoveryBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lays out a hunt: its findings, the most alarming first; then the builds, the synergies and what was searched. */
record HuntLayout(ExperimentResult experiment, HuntResult hunt) implements ExperimentLayout {
    private static final String FINDINGS = "hunt.csv";
    private static final String BUILDS = "builds.csv";
    private static final String SYNERGIES = "synergies.csv";

    static final Kind<HuntResult> KIND =
            new Kind<>("hunt", HuntResult.class, HuntLayout::new, List.of(FINDINGS, BUILDS, SYNERGIES));

    @Override
    public Account account(@Nullable WinBand band) {
        Survey survey = hunt.searched();
        List<Block> answers = new ArrayList<>(List.of(new Block.Answer(DiscoveryBlocks.sum(hunt.findings(), survey))));
        BuildBlocks builds = new BuildBlocks(hunt.builds(), survey.usual());
        builds.sentence().map(Block.Answer::new).ifPresent(answers::add);
        answers.add(new Block.Note(DiscoveryBlocks.scale(survey)));
        List<Block> evidence = new ArrayList<>(DiscoveryBlocks.of(hunt.findings()));
        evidence.addAll(builds.blocks());
        List<Block> grid = DiscoveryBlocks.grid(hunt.synergies());
        evidence.addAll(DiscoveryBlocks.searched(survey, hunt.synergies()));
        return new Account(
                answers,
                grid,
                hunt.prototype() + ": " + "up to " + Numbers.grouped(survey.games()) + " games, seed "
                        + experiment.seed()
                        + ". Brackets hold how far luck could move a figure. Those of the findings are so wide that"
                        + " luck confirms any of them in at most 1 hunt in 20.",
                experiment.warnings(),
                evidence);
    }

    @Override
    public String games() {
        return "up to " + Numbers.grouped(hunt.searched().games()) + " in all";
    }

    @Override
    public String printed() {
        return FINDINGS;
    }

    /** A hunt that has found nothing has a row that says so. */
    @Override
    public void addRows(Function<String, Csv> row) {
        hunt.findings()
                .forEach(found -> row.apply(FINDINGS)
                        .word("finding", found.kind())
                        .text("cards", String.join(" + ", found.cards()))
                        .text("text", found.text())
                        .estimate("size", found.size())
                        .word("unit", found.unit())
                        .text("replay", found.replay()));
        if (hunt.findings().isEmpty()) {
            row.apply(FINDINGS)
                    .text("finding", "none")
                    .text("cards", "")
                    .text("text", DiscoveryBlocks.sum(List.of(), hunt.searched()));
        }
        hunt.builds()
                .forEach(style -> row.apply(BUILDS)
                        .text("style", style.name())
                        .text("deck", BuildBlocks.deck(style))
                        .estimate("swing", style.swing())
                        .estimate("winRate", style.winRate()));
        hunt.synergies()
                .forEach(pair -> row.apply(SYNERGIES)
                        .text("card", pair.cards().get(0))
                        .text("with", pair.cards().get(1))
                        .estimate("size", pair.size()));
    }

    @Override
    public Changes since(ExperimentResult earlier) {
        Matching<Discovery> findings =
                Matching.of(((HuntResult) earlier.kindResult()).findings(), hunt.findings(), DiscoveryBlocks::title);
        return new Changes(findings.unmatched("Findings", DiscoveryBlocks::title), new FigureChangeBlocks());
    }
}
