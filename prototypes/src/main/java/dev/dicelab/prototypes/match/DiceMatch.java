package dev.dicelab.prototypes.match;

import dev.dicelab.core.detail.Distribution;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import java.util.List;

/** One match prototype, as the lab sees it. */
record DiceMatch(int target, FirstThrower firstThrower, int maxTurns) implements Game, Explained {
    static final List<String> VERBS = List.of("continue", "pass");
    static final int CONTINUE = 0;
    static final int PASS = 1;

    static final int WON = 0;
    static final int FIRST_THROWER_WON = 1;
    static final int TIMED_OUT = 2;
    static final int TURNS = 3;
    static final int POINTS = 4;
    static final int BUSTS = 5;
    static final int MARGIN = 6;

    static final int TURN_START = 0;
    static final int ROLL = 1;
    static final int TURN_END = 2;

    private static final List<Variable> VARIABLES = List.of(
            new Variable("score", "Your banked points.", List.of(), (view, action) -> ((Match) view).score()),
            new Variable(
                    "theirScore",
                    "The other seat's banked points.",
                    List.of(),
                    (view, action) -> ((Match) view).theirScore()),
            new Variable("target", "The score that wins.", List.of(), (view, action) -> ((Match) view).target()),
            new Variable(
                    "turnScore",
                    "The turn's points before this hold.",
                    List.of(),
                    (view, action) -> ((Match) view).turnScore()),
            new Variable("points", "What this hold scores.", VERBS, (view, action) -> ((Match) view).points(action)),
            new Variable(
                    "held",
                    "How many dice it holds.",
                    VERBS,
                    (view, action) -> Integer.bitCount(Actions.detail(action))),
            new Variable(
                    "diceLeft",
                    "Dice to throw next; 6 when all have scored.",
                    VERBS,
                    (view, action) -> ((Match) view).diceLeft(action)),
            new Variable(
                    "bustChance",
                    "Chance that the next throw busts.",
                    VERBS,
                    (view, action) -> Holds.bustChance(((Match) view).diceLeft(action))));

    enum FirstThrower {
        RANDOM,
        FIRST,
        SECOND
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public List<String> verbs() {
        return VERBS;
    }

    @Override
    public List<Variable> variables() {
        return VARIABLES;
    }

    @Override
    public List<String> measures() {
        return List.of("won", "firstThrowerWon", "timedOut", "turns", "points", "busts", "margin");
    }

    @Override
    public List<Metric> metrics() {
        return List.of(
                Metric.rate(Metric.WIN_RATE, "First seat wins", WON).asHeadline(),
                Metric.rate("firstThrowerWinRate", "First thrower wins", FIRST_THROWER_WON)
                        .asHeadline(),
                Metric.mean("turns", "Turns", TURNS).asHeadline(),
                Metric.ratio("pointsPerTurn", "Points a turn", POINTS, TURNS),
                Metric.ratio("bustRate", "Turns that bust", BUSTS, TURNS).asShare(),
                Metric.mean("margin", "Margin", MARGIN),
                Metric.rate(Metric.TIMEOUT_RATE, "Timeouts", TIMED_OUT));
    }

    @Override
    public List<Rule> rules() {
        return List.of();
    }

    @Override
    public List<Event> events() {
        return List.of(
                new Event("diceTurnStart", List.of("seat", "turn")),
                new Event("diceRoll", List.of("seat", "rolledMask", "faces")),
                new Event("diceTurnEnd", List.of("seat", "points")));
    }

    @Override
    public int maxActions() {
        return 2 * Throw.MAX_HOLDS + 1;
    }

    @Override
    public GameState newState() {
        return new Match(this);
    }

    @Override
    public int turnsMeasure() {
        return TURNS;
    }

    @Override
    public int marginMeasure() {
        return MARGIN;
    }

    @Override
    public List<Distribution> distributions() {
        return List.of(
                new Distribution("turns", "Turns", TURNS, 1),
                new Distribution("margin", "Margin", MARGIN, 250 * (1 + target / 5000)));
    }
}
