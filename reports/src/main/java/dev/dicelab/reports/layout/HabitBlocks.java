package dev.dicelab.reports.layout;

import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.results.Habit;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.List;

/** What the expert does differently from the script. */
final class HabitBlocks {
    private HabitBlocks() {}

    /** One variant's are shown, and the others' on request. */
    static List<Block> of(ExperimentResult experiment) {
        String shown = experiment.hasSecondOpinion() ? telling(experiment.findings()) : "";
        List<Block> tables = new ArrayList<>();
        for (CellResult cell : experiment.cells()) {
            List<Habit> habits = experiment.habits().stream()
                    .filter(habit -> habit.cell().equals(cell.id()))
                    .toList();
            if (!habits.isEmpty()) {
                Digits digits = new Digits(2, false, false);
                tables.add(
                        cell.id().equals(shown) ? 0 : tables.size(),
                        new GridBuilder<>(
                                        "What the expert does differently, in times a game (" + cell.label() + ")",
                                        habits)
                                .words("Move", Habit::move)
                                .numbers(habits.get(0).policy(), habit -> digits.full(habit.script()))
                                .numbers("The expert", habit -> digits.full(habit.expert()))
                                .build());
            }
        }
        return tables.size() < 2
                ? tables
                : List.of(
                        tables.get(0),
                        new Block.Fold("What the expert does in the other variants", tables.subList(1, tables.size())));
    }

    /** The expert's cell that most needs explaining: the first whose finding depends on the player, or else the first change. */
    private static String telling(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.verdict() == Finding.Call.DEPENDS_ON_PLAYER)
                .findFirst()
                .orElse(findings.get(0))
                .expertCell();
    }
}
