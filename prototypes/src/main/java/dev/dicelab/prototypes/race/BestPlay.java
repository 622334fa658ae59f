package dev.dicelab.prototypes.race;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.dice.odds.TooLargeException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The chance to win from every pair of scores when there is no limit on turns, and each seat plays for the win
 * unless it is a rival with a policy of its own.
 *
 * <p>Banking leads to higher scores, which are solved first. A bust leads to the same scores with the other seat to
 * throw, so those two positions depend on each other. They are solved together by Newton's method, which is exact once
 * neither seat changes its choices, with bisection as a guard.
 */
final class BestPlay {
    private static final double MAX_STEPS = 2e10;
    private static final double MAX_KEPT_CELLS = 8e6;
    private static final int USUAL_ROUNDS = 3;
    private static final double SETTLED = 1e-14;
    private static final Memo<Problem, BestPlay> SOLVED = new Memo<>(BestPlay::new);

    private final Problem problem;
    private final int goal;
    private final @Nullable IntFunction<TurnEndings.Endings> rivalEndings;

    /** By seat: the chance that the turn last solved leaves the scores as they are. */
    private final double[] standstill = new double[2];

    /** By seat and {@link #at position}: the chance to win at the start of that seat's turn. */
    private final double[][] start = new double[2][];

    /** The same for each turn's {@link TurnValues#throwing}; empty if that would take too much memory. */
    private final double[][][] kept = new double[2][][];

    /** A seat whose policy is given. */
    record Rival(RaceGame game, int seat, Seat who) {
        TurnEndings endings() {
            return new TurnEndings(game, seat, who);
        }
    }

    /** Both seats' turns, and the target and the opening minimum in units. */
    record Problem(
            TurnTables first,
            TurnTables second,
            boolean alike,
            int goal,
            int opening,
            @Nullable Rival rival) {
        TurnTables turn(int seat) {
            return seat == 0 ? first : second;
        }

        boolean even() {
            return rival == null && alike;
        }

        boolean isRival(int seat) {
            return rival != null && rival.seat() == seat;
        }

        private double size(ToIntFunction<TurnTables> perScore) {
            return (double) goal
                    * goal
                    * (goal + 1)
                    / 2
                    * ((isRival(0) ? 0 : perScore.applyAsInt(first))
                            + (even() || isRival(1) ? 0 : perScore.applyAsInt(second)));
        }

        BestPlay solve() {
            return SOLVED.get(this);
        }
    }

    /** Checks that the game is small enough. */
    static Problem of(RaceGame game, @Nullable Rival rival) {
        Race race = game.race();
        // More points are never worse, except against a rival who changes its play with them.
        boolean inFull = rival != null && rival.endings().heedsTheirScore();
        if (rival != null) {
            TurnEndings.checkSize(
                    game,
                    List.of(rival.endings()),
                    "for optimal to reply to " + Words.quote(rival.who().name()),
                    "use the policy equilibrium");
        }
        Problem problem = new Problem(
                game.turn(0, inFull),
                game.turn(1, inFull),
                game.seatsAlike(),
                game.units(race.target()),
                game.units(race.opening()),
                rival);
        double steps = USUAL_ROUNDS * problem.size(turn -> turn.points.length + turn.hands);
        if (steps > MAX_STEPS) {
            int fits = game.unit() * (int) (problem.goal() * StrictMath.cbrt(MAX_STEPS / steps) - 1);
            throw new TooLargeException("a target of " + Numbers.grouped(race.target())
                    + " is too large to solve: the work grows with its cube, and would be "
                    + Numbers.grouped(Math.round(steps / 1e9)) + " billion steps where the limit is "
                    + Math.round(MAX_STEPS / 1e9)
                    + "; with these dice and this scoring, a target of up to " + Numbers.grouped(fits)
                    + " can be solved");
        }
        return problem;
    }

    private BestPlay(Problem problem) {
        this.problem = problem;
        goal = problem.goal();
        Rival rival = problem.rival();
        rivalEndings = rival == null ? null : rival.endings().byPosition();
        int keptPositions = problem.size(turn -> turn.hands) <= MAX_KEPT_CELLS ? goal * goal : 0;
        for (int seat = 0; seat < 2; seat++) {
            boolean shared = seat == 1 && problem.even();
            start[seat] = shared ? start[0] : new double[goal * goal];
            kept[seat] = shared ? kept[0] : new double[keptPositions][];
        }
        TurnValues first = new TurnValues(problem.first(), goal);
        TurnValues second = new TurnValues(problem.second(), goal);
        for (int score = goal - 1; score >= 0; score--) {
            for (int theirs = goal - 1; theirs >= (problem.even() ? score : 0); theirs--) {
                solvePair(score, theirs, first, second);
            }
        }
    }

    private void solvePair(int score, int theirs, TurnValues first, TurnValues second) {
        double low = 0;
        double high = 1;
        double guess = guess(score, theirs);
        while (true) {
            double other = turnValue(second, 1, theirs, score, 1 - guess);
            double own = turnValue(first, 0, score, theirs, 1 - other);
            if (Math.abs(own - guess) < SETTLED || high - low < SETTLED) {
                keep(second, 1, theirs, score, other);
                keep(first, 0, score, theirs, own);
                return;
            }
            low = own > guess ? guess : low;
            high = own > guess ? high : guess;
            double next = guess + (own - guess) / (1 - standstill[0] * standstill[1]);
            guess = next > low && next < high ? next : (low + high) / 2;
        }
    }

    /** Carried on from the three neighbours that are solved, where there are three. */
    private double guess(int score, int theirs) {
        if (score + 1 < goal && theirs + 1 < goal && (!problem.even() || theirs > score)) {
            double plane = start[0][at(score, theirs + 1)]
                    + start[0][at(score + 1, theirs)]
                    - start[0][at(score + 1, theirs + 1)];
            return Math.max(0, Math.min(1, plane));
        }
        return theirs + 1 < goal
                ? start[0][at(score, theirs + 1)]
                : score + 1 < goal ? start[0][at(score + 1, theirs)] : 0.5;
    }

    private double turnValue(TurnValues values, int seat, int score, int theirs, double bustValue) {
        if (rivalEndings == null || !problem.isRival(seat)) {
            double value = solveTurn(values, seat, score, theirs, bustValue);
            standstill[seat] = values.startRisk();
            return value;
        }
        TurnEndings.Endings ends = rivalEndings.apply(at(score, theirs));
        double value = ends.win();
        standstill[seat] = 0;
        for (int i = 0; i < ends.gains().length; i++) {
            int gain = ends.gains()[i];
            value += ends.chances()[i] * (gain == 0 ? bustValue : afterBanking(seat, score + gain, theirs));
            standstill[seat] += gain == 0 ? ends.chances()[i] : 0;
        }
        return value;
    }

    private double solveTurn(TurnValues values, int seat, int score, int theirs, double bustValue) {
        for (int banked = 0; banked < goal - score; banked++) {
            values.bank[banked] = (score == 0 && banked < problem.opening())
                    ? Double.NEGATIVE_INFINITY
                    : banked == 0 ? bustValue : afterBanking(seat, score + banked, theirs);
        }
        return values.solve(goal - score, 1, 0, bustValue);
    }

    private void keep(TurnValues values, int seat, int score, int theirs, double chance) {
        start[seat][at(score, theirs)] = Math.max(0, Math.min(1, chance));
        if (kept[seat].length > 0 && !problem.isRival(seat)) {
            kept[seat][at(score, theirs)] = Arrays.copyOf(values.throwing, (goal - score) * problem.turn(seat).hands);
        }
    }

    private double afterBanking(int seat, int score, int theirs) {
        return score >= goal ? 1 : 1 - start[1 - seat][at(theirs, score)];
    }

    private int at(int mover, int other) {
        return mover * goal + other;
    }

    /** The chance that a seat wins if it throws first. */
    double chance(int seat) {
        return start[seat][0];
    }

    /** For use on one thread: where the turns' tables were not kept, it works out the present turn's again. */
    MoveValues worth() {
        TurnValues[] scratch = {new TurnValues(problem.first(), goal), new TurnValues(problem.second(), goal)};
        int[] solvedFor = {-1, -1};
        return new MoveValues() {
            @Override
            public TurnTables turn(int seat) {
                return problem.turn(seat);
            }

            @Override
            public double banking(int seat, int score, int theirScore, int turnScore) {
                return afterBanking(seat, score + turnScore, theirScore);
            }

            @Override
            public double throwing(int seat, int score, int theirScore, int turnScore, int hand) {
                TurnTables turn = problem.turn(seat);
                double bustValue = afterBanking(seat, score, theirScore);
                if (score + turnScore >= goal) {
                    return 1 - turn.bust[hand] * (1 - bustValue);
                }
                int position = at(score, theirScore);
                if (kept[seat].length == 0 && solvedFor[seat] != position) {
                    solveTurn(scratch[seat], seat, score, theirScore, bustValue);
                    solvedFor[seat] = position;
                }
                return (kept[seat].length == 0 ? scratch[seat].throwing : kept[seat][position])
                        [turnScore * turn.hands + hand];
            }
        };
    }
}
