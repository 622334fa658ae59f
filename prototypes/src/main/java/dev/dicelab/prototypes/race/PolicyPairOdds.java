package dev.dicelab.prototypes.race;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.dice.odds.TooLargeException;
import dev.dicelab.core.settings.Numbers;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;

/**
 * The exact means of all measures when two deterministic policies race. The chance of every pair of scores is carried
 * forward turn by turn, so {@code maxTurns} counts just as it does in play.
 */
final class PolicyPairOdds {

    private static final double MAX_STEPS = 2e10;

    /** Play is followed until less than this share of races is undecided. */
    private static final double DECIDED = 1e-14;

    private final Race race;
    private final int goal;
    private final List<TurnEndings> seats;
    private double steps;

    /** Checks that the race is small enough. */
    PolicyPairOdds(RaceGame game, List<Seat> players) {
        race = game.race();
        goal = game.units(race.target());
        seats = List.of(new TurnEndings(game, 0, players.get(0)), new TurnEndings(game, 1, players.get(1)));
        TurnEndings.checkSize(game, seats, "to follow these policies exactly", "use run");
    }

    /** In the order of {@link Measures}. */
    double[] means() {
        List<IntFunction<TurnEndings.Endings>> endings =
                seats.stream().map(TurnEndings::byPosition).toList();
        double[] means = new double[Measures.NAMES.size()];
        double firstSeat = race.firstThrower().firstSeatChance();
        follow(0, firstSeat, endings, means);
        follow(1, 1 - firstSeat, endings, means);
        return means;
    }

    private void follow(
            int firstThrower, double share, List<IntFunction<TurnEndings.Endings>> endings, double[] means) {
        // By the score of the seat to move, then the other's.
        double[] chances = new double[goal * goal];
        chances[0] = share;
        double undecided = share;
        int turn = 0;
        for (; turn < race.maxTurns() && undecided > DECIDED; turn++) {
            int seat = (firstThrower + turn) & 1;
            int sign = seat == 0 ? 1 : -1;
            double[] next = new double[chances.length];
            double won = 0;
            for (int position = 0; position < chances.length; position++) {
                double chance = chances[position];
                if (chance > TurnEndings.NEGLIGIBLE) {
                    TurnEndings.Endings ends = endings.get(seat).apply(position);
                    int turned = position % goal * goal + position / goal;
                    for (int i = 0; i < ends.gains().length; i++) {
                        next[turned + ends.gains()[i]] += chance * ends.chances()[i];
                    }
                    won += chance * ends.win();
                    means[Measures.BUSTS] += chance * ends.bust();
                    means[Measures.POINTS] += chance * ends.points();
                    means[Measures.MARGIN] += sign * chance * ends.points();
                    steps += ends.gains().length;
                }
            }
            means[Measures.TURNS] += undecided;
            means[Measures.WON] += seat == 0 ? won : 0;
            means[Measures.FIRST_THROWER_WON] += seat == firstThrower ? won : 0;
            means[Measures.PROFIT] += sign * won * race.stake();
            chances = next;
            undecided = DoubleStream.of(chances).sum();
            steps += 10.0 * chances.length;
            if (steps > MAX_STEPS) {
                throw new TooLargeException("the race is still open after " + Numbers.grouped(turn + 1)
                        + " turns, which is too long to follow; lower maxTurns");
            }
        }
        means[Measures.TIMED_OUT] += turn == race.maxTurns() ? undecided : 0;
    }
}
