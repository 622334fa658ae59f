package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import java.util.ArrayList;
import java.util.List;

/** The measures of a finished fight or run, and the metrics that every prototype has. */
final class Scorecard {
    static final int WON = 0;
    static final int TIMED_OUT = 1;
    static final int TURNS = 2;
    static final int DAMAGE = 3;
    static final int HP_LOST = 4;
    static final int ACTIONS = 5;
    static final int HP_LEFT = 6;
    static final int MARGIN = 7;
    // Only a run has these.
    static final int FIGHTS_WON = 8;
    static final int FIGHTS = 9;

    private static final List<String> MEASURES = List.of(
            "won", "timedOut", "turns", "damage", "hpLost", "actions", "hpLeft", "margin", "fightsWon", "fights");

    /** How often each verb has been used in the whole game. */
    final long[] uses = new long[Move.VERBS.size()];

    private final Fight fight;
    private final double[] row;

    Scorecard(Fight fight) {
        this.fight = fight;
        this.row = new double[fight.setup.metrics().width()];
    }

    static List<String> measures(boolean run) {
        return run ? MEASURES : MEASURES.subList(0, FIGHTS_WON);
    }

    static List<Metric> metrics(boolean run) {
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
        return metrics;
    }

    /** Done as the game ends, so that a fault in a metric's formula is reported with the game that showed it. */
    void close() {
        count();
        fight.setup.metrics().complete(fight, row);
    }

    private void count() {
        Journey journey = fight.journey;
        long actions = 0;
        for (long count : uses) {
            actions += count;
        }
        row[WON] = fight.outcome() == Outcome.WIN ? 1 : 0;
        row[TIMED_OUT] = fight.outcome() == Outcome.TIMEOUT ? 1 : 0;
        row[TURNS] = journey.turnsBefore + fight.turn;
        row[DAMAGE] = (double) fight.enemy.lost;
        row[HP_LOST] = fight.setup.hero().health().start() - fight.hero.hp + journey.hpRestored;
        row[ACTIONS] = (double) actions;
        row[HP_LEFT] = fight.hero.hp;
        row[MARGIN] = margin();
        if (fight.setup.isRun()) {
            row[FIGHTS_WON] = journey.encounter + row[WON];
            row[FIGHTS] = journey.encounter + 1;
        }
    }

    int margin() {
        return fight.hero.hp - fight.enemy.hp - fight.journey.hpAhead();
    }

    void read(double[] into, int from) {
        if (fight.outcome() == Outcome.PLAYING) {
            count();
        }
        System.arraycopy(row, 0, into, from, row.length);
    }

    void copyInto(Scorecard other) {
        System.arraycopy(uses, 0, other.uses, 0, uses.length);
        System.arraycopy(row, 0, other.row, 0, row.length);
    }
}
