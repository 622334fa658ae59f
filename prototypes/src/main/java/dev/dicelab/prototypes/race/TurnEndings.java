package dev.dicelab.prototypes.race;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.dice.odds.TooLargeException;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How a policy's turns end: it is asked about every throw that can come up, in the game's own state. */
final class TurnEndings {
    private static final double MAX_DECISIONS = 1e9;
    private static final int MAX_GOAL = 500;

    /** A course of play that is less likely than this is not followed. */
    static final double NEGLIGIBLE = 1e-18;

    private static final long LONGEST_TURN = 5_000_000;

    private final RaceGame game;
    private final int seat;
    private final Seat who;
    private final TurnTables turn;
    private final int goal;
    private final boolean heedsTheirScore;
    private final RandomStream noLuck = new RandomStream("policy");
    private final Map<Integer, Endings> known = new HashMap<>();
    private long decisions;

    /**
     * The ways that one turn ends.
     *
     * @param gains what is banked, in units, short of the target; 0 for a bust too
     * @param chances of each of those
     * @param points the mean that is banked, wins included
     */
    @SuppressWarnings("ArrayRecordComponent") // They are read in the innermost loop, and never compared.
    record Endings(int[] gains, double[] chances, double win, double bust, double points) {}

    TurnEndings(RaceGame game, int seat, Seat who) {
        this.game = game;
        this.seat = seat;
        this.who = who;
        turn = game.turn(seat, !(who.policy() instanceof SolvedPolicy solved) || solved.rival() != null);
        goal = game.units(game.race().target());
        heedsTheirScore = who.policy() instanceof SolvedPolicy
                ? SolvedPolicy.playsForWins(who.policy())
                : who.policy()
                        .reads()
                        .map(names -> names.contains("theirScore"))
                        .orElse(true);
    }

    /** Refuses what would take too long, saying what it was for and what to do instead. */
    static void checkSize(RaceGame game, List<TurnEndings> seats, String purpose, String instead) {
        String tooLarge = "a target of " + Numbers.grouped(game.race().target()) + " is too large " + purpose + ": ";
        if (seats.get(0).goal > MAX_GOAL) {
            throw new TooLargeException(tooLarge + "with this scoring the limit is "
                    + Numbers.grouped((long) MAX_GOAL * game.unit()) + "; " + instead);
        }
        double decisions =
                seats.stream().mapToDouble(TurnEndings::expectedDecisions).sum();
        if (decisions > MAX_DECISIONS) {
            throw new TooLargeException(tooLarge + "it would take some " + Numbers.grouped(Math.round(decisions / 1e6))
                    + " million choices, and the limit is " + Numbers.grouped(Math.round(MAX_DECISIONS / 1e6))
                    + " million; " + instead);
        }
    }

    boolean heedsTheirScore() {
        return heedsTheirScore;
    }

    private double expectedDecisions() {
        return (heedsTheirScore ? goal : 1.0) * goal * goal / 2 * turn.falls();
    }

    /** A function of the seat's score times the target plus the other's score, all in units, which remembers its answers. */
    IntFunction<Endings> byPosition() {
        Player player = who.policy().newPlayer();
        RaceGame.PositionMaker maker = game.positionMaker(seat, turn);
        return position -> known.computeIfAbsent(
                heedsTheirScore ? position : position - position % goal,
                key -> follow(
                        player, maker, (long) (position / goal) * game.unit(), (long) (position % goal) * game.unit()));
    }

    private Endings follow(Player player, RaceGame.PositionMaker maker, long score, long theirScore) {
        int unit = game.unit();
        double[] banked = new double[goal - (int) (score / unit)];
        double win = 0;
        double bust = 0;
        double points = 0;
        // By turn score: the chance to be about to throw each hand. A throw always adds points, so the lowest is done
        // first.
        NavigableMap<Long, double[]> ahead = new TreeMap<>(Map.of(0L, new double[turn.hands]));
        ahead.firstEntry().getValue()[0] = 1;
        while (!ahead.isEmpty()) {
            Map.Entry<Long, double[]> now = ahead.pollFirstEntry();
            checkProgress(now.getKey());
            for (int hand = 0; hand < turn.hands; hand++) {
                double here = now.getValue()[hand];
                bust += here * turn.bust[hand];
                for (int fall = turn.firstFall[hand]; here > NEGLIGIBLE && fall < turn.firstFall[hand + 1]; fall++) {
                    double chance = here * turn.chance[fall];
                    RaceState state = maker.after(fall, score, theirScore, now.getKey());
                    int action = ask(player, state);
                    long reached = state.board().turnScore() + state.points(action);
                    if (!state.banks(action)) {
                        ahead.computeIfAbsent(reached, key -> new double[turn.hands])[
                                turn.hand(state.nextDice(action))] += chance;
                        continue;
                    }
                    points += chance * (double) reached;
                    if (reached / unit >= banked.length) {
                        win += chance;
                    } else {
                        banked[(int) (reached / unit)] += chance;
                    }
                }
            }
        }
        banked[0] += bust;
        int[] gains = IntStream.range(0, banked.length)
                .filter(gain -> banked[gain] > 0)
                .toArray();
        return new Endings(
                gains, IntStream.of(gains).mapToDouble(gain -> banked[gain]).toArray(), win, bust, points);
    }

    private int ask(Player player, RaceState state) {
        decisions++;
        try {
            int action = player.choose(state, noLuck);
            if (!state.allows(action)) {
                throw new PlayException("the policy chose an action that is not legal, number " + action);
            }
            return action;
        } catch (PlayException e) {
            Scoreboard board = state.board();
            throw new InputException(
                    e.getMessage() + " (policy " + Words.quote(who.name()) + ", score " + board.score()
                            + ", theirScore " + board.theirScore() + ", turnScore " + board.turnScore() + ")",
                    e);
        }
    }

    private void checkProgress(long turnScore) {
        if (turnScore > LONGEST_TURN || decisions > MAX_DECISIONS) {
            throw new InputException("the turns of policy " + Words.quote(who.name()) + " go on too long to follow: at "
                    + Numbers.grouped(turnScore) + " points it has neither banked nor bust");
        }
    }
}
