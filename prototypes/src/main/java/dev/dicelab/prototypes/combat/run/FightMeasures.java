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
import java.util.stream.Stream;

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

    /** With a map, the floors cleared; but where one fight is studied, the runs that it took to reach it. */
    private static final int WAY = 10;

    private static final List<String> MEASURES = List.of(
            "won", "timedOut", "turns", "damage", "hpLost", "actions", "hpLeft", "margin", "fightsWon", "fights");

    /** What a potion is taken to be worth, as a share of the most HP. */
    private static final double POTION = 0.1;

    private final Board board;
    private final View view;
    private final double[] row;
    /** By floor, the HP of the enemies that come after it. Whatever is rolled, drawn or chosen counts at its mean. */
    private final double[] hpAhead;

    public FightMeasures(Board board, View view) {
        Spec spec = board.spec;
        this.board = board;
        this.view = view;
        row = new double[spec.metrics().width()];
        double[] hp = spec.hasMap()
                ? spec.map().floors().stream()
                        .mapToDouble(floor -> spec.map().mean(floor, spec::enemyHp))
                        .toArray()
                : spec.hp(Health::mean).toArray();
        hpAhead = new double[hp.length];
        for (int i = hpAhead.length - 1; i > 0; i--) {
            hpAhead[i - 1] = hpAhead[i] + Math.floor(hp[i]);
        }
    }

    /** What one game of a prototype is. */
    public enum Span {
        FIGHT,
        ROW,
        MAP,
        FIGHT_OF_A_RUN
    }

    public static List<String> measures(Span span) {
        return switch (span) {
            case FIGHT -> MEASURES.subList(0, FIGHTS_WON);
            case ROW -> MEASURES;
            default ->
                Stream.concat(MEASURES.stream(), Stream.of(span == Span.MAP ? "floorsCleared" : "runs"))
                        .toList();
        };
    }

    public static List<Metric> metrics(Span span) {
        List<Metric> metrics = new ArrayList<>(List.of(
                Metric.rate(Metric.WIN_RATE, "Win rate", WON).asHeadline(),
                Metric.mean("turns", "Turns", TURNS).asHeadline(),
                Metric.ratio("damagePerTurn", "Damage a turn", DAMAGE, TURNS).asHeadline(),
                Metric.mean("hpLost", "HP lost", HP_LOST),
                Metric.mean("actions", "Actions", ACTIONS),
                Metric.rate(Metric.TIMEOUT_RATE, "Timeouts", TIMED_OUT)));
        if (span == Span.FIGHT_OF_A_RUN) {
            metrics.add(Metric.ratio("reachRate", "Reach rate", FIGHTS, WAY)
                    .asShare()
                    .asHeadline());
        } else if (span != Span.FIGHT) {
            if (span == Span.MAP) {
                metrics.add(Metric.mean("floorsCleared", "Floors cleared", WAY).asHeadline());
            }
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
        if (board.spec.run().only() != null) {
            row[FIGHTS_WON] = row[WON];
            row[FIGHTS] = 1;
            row[WAY] = progress.attempts();
        } else if (board.spec.hasMap()) {
            row[FIGHTS_WON] = progress.fights() - (board.isBetween() ? 0 : 1);
            row[FIGHTS] = progress.fights();
            row[WAY] = progress.floor() + row[WON];
        } else if (board.spec.isRun()) {
            row[FIGHTS_WON] = progress.floor() + row[WON];
            row[FIGHTS] = progress.floor() + 1;
        }
        if (progress.outcome() != Outcome.PLAYING) {
            board.spec.metrics().complete(view, row);
        }
    }

    /** The hero's HP, less that of the enemies that still stand in the way. */
    public double margin() {
        return board.hero.hp()
                - (board.units.isWon() ? 0 : board.units.hp())
                - (board.progress.isConfined() ? 0 : hpAhead[board.progress.floor()]);
    }

    /** The margin. In practice a potion counts too, while there are floors to come, or each would be drunk at once. */
    public double score() {
        boolean saves = board.progress.focus() == RunProgress.PRACTISING && hpAhead[board.progress.floor()] > 0;
        return margin() + (saves ? POTION * board.hero.maxHp() * board.deck.potions() : 0);
    }

    public void read(double[] into, int from) {
        complete();
        System.arraycopy(row, 0, into, from, row.length);
    }
}
