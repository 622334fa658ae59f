package dev.dicelab.prototypes.match;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Numbers;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One match in progress. An action's detail is the mask of the dice held. */
final class Match implements GameState {
    private static final int MAX_ACTIONS_PER_TURN = 10_000;

    final Throw dice = new Throw();
    final int[] scores = new int[2];

    private final DiceMatch rules;
    private final RandomStream toss = new RandomStream("firstThrower");
    /** By seat, with a part for each of that seat's turns. */
    private final RandomStream[] luck = {new RandomStream("dice.0"), new RandomStream("dice.1")};

    private @Nullable Listener listener;
    private Outcome outcome = Outcome.PLAYING;
    private int firstThrower;
    private int seat;
    private int turn;
    private int turnScore;
    private int actionsThisTurn;
    private int busts;

    Match(DiceMatch rules) {
        this.rules = rules;
    }

    @Override
    public void start(long seed) {
        toss.start(seed);
        reseed(seed);
        firstThrower = switch (rules.firstThrower()) {
            case RANDOM -> toss.nextInt(2);
            case FIRST -> 0;
            case SECOND -> 1;
        };
        scores[0] = scores[1] = turn = busts = 0;
        outcome = Outcome.PLAYING;
        nextTurn();
    }

    /** Starts turns until one has something to hold, or there are none left. */
    private void nextTurn() {
        do {
            if (turn == rules.maxTurns()) {
                outcome = Outcome.TIMEOUT;
                return;
            }
            seat = (firstThrower + turn++) & 1;
            turnScore = actionsThisTurn = 0;
            seekTurn();
            tell(DiceMatch.TURN_START, turn, 0);
        } while (!throwScores(Throw.ALL));
    }

    private boolean throwScores(int mask) {
        dice.roll(mask, luck[seat]);
        if (listener != null) {
            tell(DiceMatch.ROLL, mask, dice.digits());
        }
        if (dice.holdCount() == 0) {
            busts++;
            tell(DiceMatch.TURN_END, 0, 0);
        }
        return dice.holdCount() > 0;
    }

    @Override
    public void apply(int action) {
        if (++actionsThisTurn > MAX_ACTIONS_PER_TURN) {
            throw new PlayException(
                    "turn " + turn + " has not ended after " + Numbers.grouped(MAX_ACTIONS_PER_TURN) + " throws");
        }
        turnScore += points(action);
        if (Actions.verb(action) == DiceMatch.CONTINUE) {
            if (!throwScores(dice.next(Actions.detail(action)))) {
                nextTurn();
            }
            return;
        }
        scores[seat] += turnScore;
        tell(DiceMatch.TURN_END, turnScore, 0);
        if (scores[seat] >= rules.target()) {
            outcome = seat == 0 ? Outcome.WIN : Outcome.LOSS;
        } else {
            nextTurn();
        }
    }

    @Override
    public int legal(int verb, int[] actions, int from) {
        int end = from;
        for (int i = 0; i < dice.holdCount(); i++) {
            actions[end++] = Actions.of(verb, dice.hold(i));
        }
        if (verb == DiceMatch.PASS) {
            actions[end++] = Actions.of(verb, 0);
        }
        return end;
    }

    @Override
    public boolean allows(int action) {
        return outcome == Outcome.PLAYING
                && Actions.verb(action) <= DiceMatch.PASS
                && (dice.offers(Actions.detail(action)) || action == Actions.of(DiceMatch.PASS, 0));
    }

    @Override
    public int defaultAction() {
        return Actions.of(DiceMatch.PASS, dice.hold(0));
    }

    @Override
    public String describe(int action) {
        String held = IntStream.range(0, Holds.DICE)
                .filter(die -> (action >>> die & 1) != 0)
                .map(dice::face)
                .sorted()
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        return DiceMatch.VERBS.get(Actions.verb(action)) + " holding " + (held.isEmpty() ? "nothing" : held);
    }

    @Override
    public int mover() {
        return seat;
    }

    int score() {
        return scores[seat];
    }

    int theirScore() {
        return scores[1 - seat];
    }

    int target() {
        return rules.target();
    }

    int turnScore() {
        return turnScore;
    }

    int points(int action) {
        return dice.points(Actions.detail(action));
    }

    int diceLeft(int action) {
        return Integer.bitCount(dice.next(Actions.detail(action)));
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    @Override
    public void measure(double[] into, int from) {
        into[from + DiceMatch.WON] = outcome == Outcome.WIN ? 1 : 0;
        into[from + DiceMatch.FIRST_THROWER_WON] = outcome != Outcome.TIMEOUT && seat == firstThrower ? 1 : 0;
        into[from + DiceMatch.TIMED_OUT] = outcome == Outcome.TIMEOUT ? 1 : 0;
        into[from + DiceMatch.TURNS] = turn;
        into[from + DiceMatch.POINTS] = scores[0] + scores[1];
        into[from + DiceMatch.BUSTS] = busts;
        into[from + DiceMatch.MARGIN] = scores[0] - scores[1];
    }

    @Override
    public void listen(@Nullable Listener next) {
        listener = next;
    }

    private void tell(int event, int second, int third) {
        if (listener != null) {
            listener.on(event, seat, second, third);
        }
    }

    @Override
    public void copyInto(GameState state) {
        Match other = (Match) state;
        dice.copyInto(other.dice);
        for (int i = 0; i < 2; i++) {
            other.scores[i] = scores[i];
            luck[i].copyInto(other.luck[i]);
        }
        other.outcome = outcome;
        other.firstThrower = firstThrower;
        other.seat = seat;
        other.turn = turn;
        other.turnScore = turnScore;
        other.actionsThisTurn = actionsThisTurn;
        other.busts = busts;
    }

    @Override
    public void imagine(GameState into, long seed) {
        copyInto(into);
        ((Match) into).reseed(seed);
        ((Match) into).seekTurn();
    }

    private void reseed(long seed) {
        luck[0].start(seed);
        luck[1].start(seed);
    }

    private void seekTurn() {
        luck[seat].seek((turn + 1) / 2);
    }
}
