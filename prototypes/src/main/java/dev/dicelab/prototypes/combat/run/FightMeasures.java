package dev.dicelab.prototypes.combat.run;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.RunProgress;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.ArrayList;
import java.util.List;

/** The measures of a finished fight or run, and the metrics that every prototype has. */
public final class FightMeasures {
    public static final int WON = 0;
    public static final int TIMED_OUT = 1;
    public static final int TURNS = 2;
    public static final int DAMAGE = 3;
    public static final int HP_LOST = 4;
    public static final int ACTIONS = 5;
    public static final int HP_LEFT = 6;
    public static final int MARGIN = 7;
    // Only a run has these.
    public static final int FIGHTS_WON = 8;
    public static final int FIGHTS = 9;

    private static final List<String> MEASURES = List.of(
            "won", "timedOut", "turns", "damage", "hpLost", "actions", "hpLeft", "margin", "fightsWon", "fights");

    private final Board board;
    private final View view;
    private final double[] row;
    /** By encounter, the HP of the enemies that come after it, with rolled HP at its mean. */
    private final double[] hpAhead;

    public FightMeasures(Board board, View view) {
        Spec spec = board.spec;
        this.board = board;
        this.view = view;
        row = new double[spec.metrics().width()];
        double[] hp = spec.hp(Health::mean).toArray();
        hpAhead = new double[hp.length];
        for (int i = hpAhead.length - 1; i > 0; i--) {
            hpAhead[i - 1] = hpAhead[i] + Math.floor(hp[i]);
        }
    }

    public static List<String> measures(boolean run) {
        return run ? MEASURES : MEASURES.subList(0, FIGHTS_WON);
    }

    public static List<Metric> metrics(boolean run) {
        List<Metric> metrics = new ArrayList<>(List.of(
                Metric.rate(Metric.WIN_RATE, "Win rate", WON).asHeadline(),
                Metric.mean("turns", "Turns", TURNS).asHeadline(),
                Metric.ratio("damagePerTurn", "Damage a turn", DAMAGE, TURNS).asHeadline(),
                Metric.mean("hpLost", "HP lost", HP_LOST),
                Metric.mean("actions", "Actions", ACTIONS),
                Metric.rate(Metric.TIMEOUT_RATE, "Timeouts", TIMED_OUT)));
        if (run) {
            metrics.add(Metric.mean("fightsWon", "Fights won", FIGHTS_WON).asHeadline());
            metrics.add(Metric.ratio("turnsPerFight", "Turns a fight", TURNS, FIGHTS));
        }
        metrics.add(Metric.mean(Metric.MARGIN, "Margin", MARGIN));
        return metrics;
    }

    /** Done as the game ends, so that a fault in a metric's formula is reported with the game that showed it. */
    public void close() {
        if (row.length > FIGHTS_WON) {
            complete();
        }
    }

    private void complete() {
        RunProgress progress = board.progress;
        long actions = 0;
        for (int verb = 0; verb < Verb.COUNT; verb++) {
            actions += progress.uses(verb);
        }
        row[WON] = progress.outcome() == Outcome.WIN ? 1 : 0;
        row[TIMED_OUT] = progress.outcome() == Outcome.TIMEOUT ? 1 : 0;
        row[TURNS] = progress.turnsBefore() + board.turn.number();
        row[DAMAGE] = (double) progress.damage();
        row[HP_LOST] = progress.hpGiven() - board.hero.hp();
        row[ACTIONS] = (double) actions;
        row[HP_LEFT] = board.hero.hp();
        row[MARGIN] = margin();
        if (board.spec.isRun()) {
            row[FIGHTS_WON] = progress.encounter() + row[WON];
            row[FIGHTS] = progress.encounter() + 1;
        }
        if (progress.outcome() != Outcome.PLAYING) {
            board.spec.metrics().complete(view, row);
        }
    }

    /** The hero's HP, less that of the enemies that still stand in the way. */
    public double margin() {
        return board.hero.hp() - (board.units.isWon() ? 0 : board.units.hp()) - hpAhead[board.progress.encounter()];
    }

    public void read(double[] into, int from) {
        complete();
        System.arraycopy(row, 0, into, from, row.length);
    }
}
