package dev.dicelab.prototypes.combat.turn;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.prototypes.combat.engine.EffectRunner;
import dev.dicelab.prototypes.combat.engine.Round;
import dev.dicelab.prototypes.combat.play.Moves;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.play.Wording;
import dev.dicelab.prototypes.combat.run.FightMeasures;
import dev.dicelab.prototypes.combat.run.MapFlow;
import dev.dicelab.prototypes.combat.run.RunFlow;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.RunProgress;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A fight, or one after another in a run. Only {@code ObservedFight} extends it, to add what a player works out. */
public class Fight implements GameState {
    private static final int MAX_ACTIONS_PER_TURN = 10_000;

    /** How many runs one game may begin, to reach the fight that is studied. */
    private static final int MAX_ATTEMPTS = 10_000;

    public final Spec spec;
    public final Board board;
    public final EffectRunner runner;
    public final Round round;
    public final Moves moves;
    public final Options options;
    public final RunFlow flow;
    public final FightMeasures fightMeasures;

    public final Turn turn;
    private final @Nullable MapFlow map;
    private final RunPlan.@Nullable Only only;

    /** For {@link #allows}, which few players need. */
    private int @Nullable [] listed;

    private long version;

    /** How many turns this fight lasts, if it is for sparring; or else 0. */
    private int sparringTurns;

    protected Fight(Spec spec) {
        this.spec = spec;
        board = Board.of(spec);
        turn = board.turn;
        runner = new EffectRunner(board, this);
        round = new Round(board, runner);
        moves = new Moves(board, this, runner);
        options = moves.options;
        flow = new RunFlow(board, runner.summons);
        map = options.between == null ? null : new MapFlow(board, runner, flow, options.between);
        only = spec.run().only();
        fightMeasures = new FightMeasures(board, this);
    }

    /** It changes whenever the position does, for those who remember something worked out from it. */
    public final long version() {
        return version;
    }

    /** To be called by whoever changes the board from outside. */
    public final void changed() {
        version++;
    }

    @Override
    public final void start(long seed) {
        if (only == null) {
            start(seed, 0, 0);
        } else {
            seek(only, seed, 1);
        }
    }

    /** Begins one run after another, until one needs the player or has reached the fight. */
    private void seek(RunPlan.Only fight, long seed, int firstAttempt) {
        int attempt = firstAttempt;
        do {
            if (attempt > MAX_ATTEMPTS) {
                throw new PlayException(fight.location() + ": none of " + Numbers.grouped(MAX_ATTEMPTS)
                        + " runs reaches " + fight.name());
            }
            board.events.setLeadUp(true);
            if (attempt > 1) {
                board.events.tell(Events.RETRY, attempt, 0, 0);
            }
            reset(attempt == 1 ? seed : Seeds.game(~seed, attempt), 0);
            board.progress.seek(seed, attempt++);
            setOut(0);
        } while (isLeadUp() && outcome() != Outcome.PLAYING);
    }

    @Override
    public final boolean isLeadUp() {
        return board.progress.focus() == RunProgress.SEEKING;
    }

    /** Begins a whole run, or a row at any of its fights. With turns above 0 it is sparring: it lasts that long, whoever falls. */
    public final void start(long seed, int encounter, int turns) {
        reset(seed, turns);
        setOut(encounter);
    }

    private void reset(long seed, int turns) {
        version++;
        sparringTurns = turns;
        runner.reset();
        flow.start(seed);
    }

    private void setOut(int encounter) {
        if (map == null) {
            flow.skipTo(encounter);
            beginFight();
        } else {
            map.start();
            travel(map);
        }
    }

    private void travel(MapFlow way) {
        MapFlow.Stop stop = way.proceed();
        if (stop == MapFlow.Stop.FIGHT) {
            beginFight();
        } else if (stop != MapFlow.Stop.DECISION) {
            end(stop == MapFlow.Stop.WON ? Outcome.WIN : Outcome.LOSS);
        }
    }

    private boolean isSought(RunPlan.Only fight) {
        boolean sought = fight.floor() == board.progress.floor();
        for (int i = 0; i < fight.encounters().size(); i++) {
            sought |= fight.encounters().get(i) == board.progress.encounter();
        }
        return sought;
    }

    private void beginFight() {
        if (only != null && isLeadUp() && isSought(only)) {
            board.progress.study(board.hero);
            board.events.setLeadUp(false);
        }
        flow.beginFight();
        beginTurn(flow.rewardEffects());
    }

    private void beginTurn(Effects reward) {
        round.upkeep(reward);
        moves.proceed();
        if (board.units.isDecided()) {
            endTurn();
        }
    }

    @Override
    public final void apply(int action) {
        if (turn.countAction() > MAX_ACTIONS_PER_TURN) {
            throw endlessTurn();
        }
        version++;
        board.progress.countUse(Actions.verb(action));
        if (turn.stage() != Turn.REWARD) {
            move(action);
        } else if (map == null) {
            flow.answerOffer(action);
            beginFight();
        } else {
            requireNonNull(options.between).take(action);
            travel(map);
        }
        if (only != null && isLeadUp() && outcome() != Outcome.PLAYING) {
            seek(only, board.progress.gameSeed(), board.progress.attempts() + 1);
        }
    }

    /** On a map: answers an offer or a shop with just this action, whatever its rules, and goes on. A skip takes nothing. */
    public final void settle(int action) {
        version++;
        boolean inShop = turn.isOpen(Verb.BUY);
        requireNonNull(options.between).take(action);
        if (inShop) {
            board.journey().stock.clear();
        }
        travel(requireNonNull(map));
    }

    /** Goes on with the run after a fight that was {@link RunProgress#PRACTISING practice}, if it was won. */
    public final void resume() {
        version++;
        board.progress.setFocus(RunProgress.WHOLE);
        if (outcome() == Outcome.WIN) {
            board.progress.end(Outcome.PLAYING);
            moveOn();
        }
    }

    private void move(int action) {
        moves.take(action);
        if (board.units.isDecided()) {
            endTurn();
        } else if (turn.stage() >= Turn.DONE && turn.asked() == 0) {
            if (round.finish()) {
                endTurn();
            } else {
                moves.proceed();
            }
        }
    }

    /** Goes on to the next decision, or to the end of the game. */
    private void endTurn() {
        Events events = board.events;
        board.units.faceFront();
        if (events.isWanted(Events.FACES) || events.isWanted(Events.TURN_END)) {
            events.tell(Events.FACES, board.dice.written(), board.dice.etched(), 0);
            events.tell(Events.TURN_END, turn.number(), board.hero.hp(), (int) board.units.hp());
        }
        if (sparringTurns > 0) {
            spar();
        } else if (board.units.isDecided() || turn.number() == spec.maxTurns()) {
            endFight();
        } else {
            beginTurn(Effects.NONE);
        }
    }

    private void spar() {
        if (turn.number() == Math.min(sparringTurns, spec.maxTurns())) {
            board.progress.end(Outcome.TIMEOUT);
            return;
        }
        if (board.units.isDecided()) {
            round.standUp();
        }
        beginTurn(Effects.NONE);
    }

    private void endFight() {
        boolean won = board.units.isWon();
        board.events.tell(Events.FIGHT_END, board.progress.encounter(), won ? 1 : 0, board.hero.hp());
        if (!won || flow.isLastFight()) {
            end(result());
        } else {
            moveOn();
        }
    }

    private void end(Outcome outcome) {
        board.progress.end(outcome);
        turn.open(0);
        if (!isLeadUp()) {
            fightMeasures.close();
        }
    }

    private void moveOn() {
        if (map != null) {
            map.leaveFight();
            travel(map);
            return;
        }
        flow.moveOn();
        if (board.progress.offer.size() == 0) {
            beginFight();
        } else {
            turn.open(options.openVerbs());
        }
    }

    /** How a fight that is over has ended. */
    public final Outcome result() {
        return board.units.isWon() ? Outcome.WIN : board.hero.isGone() ? Outcome.LOSS : Outcome.TIMEOUT;
    }

    private PlayException endlessTurn() {
        int most = IntStream.rangeClosed(Verb.ETCH, Verb.REROLL)
                .boxed()
                .max(Comparator.comparing(turn::uses))
                .orElseThrow();
        boolean byCards = turn.plays() > turn.uses(most);
        return PlayException.endless((byCards ? "cards" : "rules." + Verb.WORDS.get(most)) + ": turn " + turn.number()
                + " has not ended after " + Numbers.grouped(MAX_ACTIONS_PER_TURN) + " actions; give "
                + (byCards ? "one of the cards" : "the rule") + " a perTurn, or make the policy stop");
    }

    @Override
    public final int mover() {
        return 0;
    }

    @Override
    public final int legal(int verb, int[] into, int from) {
        return options.list(verb, into, from);
    }

    @Override
    public final boolean allows(int action) {
        int verb = Actions.verb(action);
        if (listed == null) {
            listed = new int[Options.most(spec)];
        }
        for (int left = verb < Verb.COUNT ? options.list(verb, listed, 0) : 0; left > 0; left--) {
            if (listed[left - 1] == action) {
                return true;
            }
        }
        return false;
    }

    @Override
    public final int defaultAction() {
        return options.byDefault();
    }

    @Override
    public final String describe(int action) {
        return new Wording(board, options).of(action);
    }

    @Override
    public final Outcome outcome() {
        return board.progress.outcome();
    }

    @Override
    public final void measure(double[] into, int from) {
        fightMeasures.read(into, from);
    }

    @Override
    public final void listen(@Nullable Listener listener) {
        board.events.listen(listener);
    }

    @Override
    public final void copyInto(GameState state) {
        Fight other = (Fight) state;
        board.copyInto(other.board);
        other.runner.reset();
        other.version++;
    }

    @Override
    public final void imagine(GameState into, long seed) {
        copyInto(into);
        ((Fight) into).board.forget(seed);
    }
}
