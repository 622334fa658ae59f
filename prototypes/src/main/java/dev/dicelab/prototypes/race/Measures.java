package dev.dicelab.prototypes.race;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import java.util.List;

/** What is measured of a race, and the metrics made from that. */
final class Measures {
    static final List<String> NAMES =
            List.of("won", "firstThrowerWon", "timedOut", "turns", "points", "busts", "margin", "profit");

    static final int WON = 0;
    static final int FIRST_THROWER_WON = 1;
    static final int TIMED_OUT = 2;
    static final int TURNS = 3;
    static final int POINTS = 4;
    static final int BUSTS = 5;
    static final int MARGIN = 6;
    static final int PROFIT = 7;

    private Measures() {}

    static List<Metric> metrics(Race race) {
        Metric profit =
                Metric.mean("profit", "First seat's profit", PROFIT).within(new Range(-race.stake(), race.stake()));
        return List.of(
                Metric.rate(Metric.WIN_RATE, "First seat wins", WON).asHeadline(),
                Metric.rate("firstThrowerWinRate", "First thrower wins", FIRST_THROWER_WON)
                        .asHeadline(),
                Metric.mean("turns", "Turns", TURNS)
                        .within(new Range(1, race.maxTurns()))
                        .asHeadline(),
                Metric.ratio("pointsPerTurn", "Points a turn", POINTS, TURNS).within(Range.NOT_NEGATIVE),
                Metric.ratio("bustRate", "Turns that bust", BUSTS, TURNS).asShare(),
                Metric.mean("margin", "Margin", MARGIN).within(Range.ANY),
                Metric.rate(Metric.TIMEOUT_RATE, "Timeouts", TIMED_OUT),
                race.stake() > 0 ? profit.asHeadline() : profit);
    }
}
