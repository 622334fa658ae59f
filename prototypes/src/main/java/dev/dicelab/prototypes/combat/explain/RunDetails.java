package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.Arrays;
import java.util.List;

/** Follows runs of fights in a row, and notes how far each got and what it was offered. */
final class RunDetails implements Watcher {
    private final Notes notes;
    private final int fightsTable;
    private final int rewardsTable;
    private final int fights;
    /** By reward, in this run. */
    private final int[] offers;

    private final int[] picks;
    private int fightsWon;
    private int turns;
    private int etched;

    /** Its tables are numbered from {@code firstTable}. */
    RunDetails(Spec spec, Notes notes, int firstTable) {
        this.notes = notes;
        this.fightsTable = firstTable;
        this.rewardsTable = firstTable + 1;
        this.fights = spec.encounters().size();
        this.offers = new int[spec.run().rewards().size()];
        this.picks = offers.clone();
    }

    static List<DetailTable> tables(Spec spec) {
        return List.of(
                new DetailTable(
                                "fights",
                                "By fight. Survival is of all runs, HP after is of those that win it, and the rest is of those that reach it",
                                "Fight",
                                row -> (row + 1) + " "
                                        + spec.encounters().get(row).name(),
                                List.of(
                                        DetailTable.rate("survival", "Survival").asHeadline(),
                                        DetailTable.rate("winRate", "Won").asHeadline(),
                                        DetailTable.mean("hpBefore", "HP before"),
                                        DetailTable.mean("hpAfter", "HP after").asHeadline(),
                                        DetailTable.mean("turns", "Turns"),
                                        DetailTable.mean("etched", "Faces etched after")))
                        .plotted("Runs that survive each fight", "Survival", "survival"),
                new DetailTable(
                                "rewards",
                                "Rewards. The win rates are correlations, not what a reward is worth: a run must survive to be offered one, and the policy decides which runs pick it",
                                "Reward",
                                row -> spec.run().rewards().get(row).name(),
                                List.of(
                                        DetailTable.rate("offerRate", "Runs offered it")
                                                .asHeadline(),
                                        DetailTable.rate("pickRate", "Picked if offered")
                                                .asHeadline(),
                                        DetailTable.rate("correlatedWinRateIfPicked", "Won if picked")
                                                .asHeadline(),
                                        DetailTable.rate("correlatedWinRateIfPassed", "Won if passed over")))
                        .plotted("How often each reward is picked when it is offered", "Picked", "pickRate"));
    }

    @Override
    public void on(int event, int first, int second, int third) {
        switch (event) {
            case Events.FIGHT_START -> notes.add(fightsTable, first, 2, second);
            case Events.TURN_END -> turns = first;
            case Events.FACES -> etched = second;
            case Events.FIGHT_END -> endFight(first, second, third);
            case Events.OFFER -> offers[first]++;
            default -> {}
        }
    }

    private void endFight(int fight, int won, int heroHp) {
        fightsWon += won;
        notes.add(fightsTable, fight, 1, won);
        if (won == 1) {
            notes.add(fightsTable, fight, 3, heroHp);
        }
        notes.add(fightsTable, fight, 4, turns);
        notes.add(fightsTable, fight, 5, etched);
    }

    @Override
    public void chose(GameState state, int action) {
        if (Actions.verb(action) == Verb.PICK) {
            picks[Verb.card(action)]++;
        }
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        boolean won = state.outcome() == Outcome.WIN;
        for (int fight = 0; fight < fights; fight++) {
            notes.add(fightsTable, fight, 0, fight < fightsWon ? 1 : 0);
        }
        for (int reward = 0; reward < offers.length; reward++) {
            notes.add(rewardsTable, reward, 0, offers[reward] > 0 ? 1 : 0);
            if (offers[reward] > 0) {
                // The offers of one run are not independent, so each run counts once, with the share that it took.
                notes.add(rewardsTable, reward, 1, (double) picks[reward] / offers[reward]);
                notes.add(rewardsTable, reward, picks[reward] > 0 ? 2 : 3, won ? 1 : 0);
            }
        }
        Arrays.fill(offers, 0);
        Arrays.fill(picks, 0);
        fightsWon = 0;
    }
}
