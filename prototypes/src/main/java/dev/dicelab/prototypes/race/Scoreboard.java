package dev.dicelab.prototypes.race;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Numbers;

/** How a race stands: the banked points, whose turn it is, and the points at risk in it. */
public final class Scoreboard {
    public static final int MAX_THROWS_PER_TURN = 10_000;

    private final Race race;
    private final RandomStream toss = new RandomStream("firstThrower");
    private final long[] scores = new long[2];
    private Outcome outcome = Outcome.PLAYING;
    private int firstThrower;
    private int seat;
    private int turn;
    private int throwsThisTurn;
    private long turnScore;
    private int busts;

    public Scoreboard(Race race) {
        this.race = race;
    }

    /** Clears the board and decides who throws first. No turn has begun. */
    public void start(long seed) {
        toss.start(seed);
        firstThrower = switch (race.firstThrower()) {
            case RANDOM -> toss.nextInt(2);
            case FIRST -> 0;
            case SECOND -> 1;
        };
        scores[0] = scores[1] = 0;
        turn = busts = 0;
        outcome = Outcome.PLAYING;
    }

    /** Sets up a position in the middle of a turn. */
    public void pose(int mover, long score, long theirScore, long atRisk) {
        seat = mover;
        scores[seat] = score;
        scores[1 - seat] = theirScore;
        turnScore = atRisk;
    }

    /** Begins the next turn, unless the race has been won or has run out of turns. */
    public boolean nextTurn() {
        if (outcome == Outcome.PLAYING && turn == race.maxTurns()) {
            outcome = Outcome.TIMEOUT;
        }
        if (outcome != Outcome.PLAYING) {
            return false;
        }
        seat = nextSeat();
        turn++;
        turnScore = 0;
        throwsThisTurn = 0;
        return true;
    }

    /** Counts a throw, and stops a turn that would never end. */
    public void countThrow() {
        if (throwsThisTurn == MAX_THROWS_PER_TURN) {
            throw new PlayException("turn " + turn + " has not ended after " + Numbers.grouped(MAX_THROWS_PER_TURN)
                    + " throws; the dice do not bust and the policy does not bank");
        }
        throwsThisTurn++;
    }

    public void add(int points) {
        turnScore += points;
    }

    /** The turn's points can still be read, until the next turn begins. */
    public void bust() {
        busts++;
    }

    /** Whether the opening minimum lets the turn be banked with this many more points. */
    public boolean mayBank(int points) {
        return turnScore + points >= race.opening() || scores[seat] > 0;
    }

    public void bank() {
        scores[seat] += turnScore;
        if (scores[seat] >= race.target()) {
            outcome = seat == 0 ? Outcome.WIN : Outcome.LOSS;
        }
    }

    /** Ends the race from outside. */
    public void end(Outcome early) {
        outcome = early;
    }

    public Outcome outcome() {
        return outcome;
    }

    public int seat() {
        return seat;
    }

    /** Who has the next turn. */
    public int nextSeat() {
        return (firstThrower + turn) & 1;
    }

    /** From 1, counting both seats. */
    public int turn() {
        return turn;
    }

    /** Each seat's turns have a part of its random stream each, from 1. */
    public static int seatsTurn(int turn) {
        return (turn + 1) / 2;
    }

    public int throwsThisTurn() {
        return throwsThisTurn;
    }

    public long scoreOf(int anySeat) {
        return scores[anySeat];
    }

    public long score() {
        return scores[seat];
    }

    public long theirScore() {
        return scores[1 - seat];
    }

    public long turnScore() {
        return turnScore;
    }

    public int target() {
        return race.target();
    }

    /** For the seat to move. */
    public String standing() {
        return "You have " + score() + " and they have " + theirScore() + ", of " + target() + ". This turn: "
                + turnScore + ".";
    }

    public void measure(double[] into, int from) {
        into[from + Measures.WON] = outcome == Outcome.WIN ? 1 : 0;
        into[from + Measures.FIRST_THROWER_WON] = outcome != Outcome.TIMEOUT && seat == firstThrower ? 1 : 0;
        into[from + Measures.TIMED_OUT] = outcome == Outcome.TIMEOUT ? 1 : 0;
        into[from + Measures.TURNS] = turn;
        into[from + Measures.POINTS] = (double) (scores[0] + scores[1]);
        into[from + Measures.BUSTS] = busts;
        into[from + Measures.MARGIN] = (double) (scores[0] - scores[1]);
        into[from + Measures.PROFIT] =
                outcome == Outcome.TIMEOUT ? 0 : outcome == Outcome.WIN ? race.stake() : -race.stake();
    }

    public void copyInto(Scoreboard other) {
        other.pose(seat, score(), theirScore(), turnScore);
        other.outcome = outcome;
        other.firstThrower = firstThrower;
        other.turn = turn;
        other.throwsThisTurn = throwsThisTurn;
        other.busts = busts;
    }
}
