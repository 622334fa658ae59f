package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.function.Predicate;

/** The parts of a turn in which the player has no say: the upkeep before the first move, and all after the last. */
public final class Round {
    /** In place of the acting enemy, once all have acted. */
    private static final int ALL_DONE = -1;

    private static final int FIRST_STATUS = Quantity.BASIC.size();

    private final Board board;
    private final Turn turn;
    private final Units units;
    private final Unit hero;
    private final EffectRunner runner;
    private final Triggers triggers;
    private final Intents intents;
    private final boolean hasPool;
    private final boolean hasPhases;
    private final boolean hasChoices;

    /** Whether anything can happen in an upkeep before the intents are shown, or anything is counted by the turn. */
    private final boolean eventful;

    // The columns of the statuses in play that go down at each moment, and those that last a turn.
    private final int[] atUpkeep;
    private final int[] atTurnEnd;
    private final int[] atRoundEnd;
    private final int[] forATurn;

    private final Status[] statuses;

    public Round(Board board, EffectRunner runner) {
        this.board = board;
        this.runner = runner;
        turn = board.turn;
        units = board.units;
        hero = board.hero;
        triggers = runner.triggers;
        intents = runner.intents;
        statuses = board.spec.statuses().toArray(Status[]::new);
        hasPool = board.spec.hasPool();
        hasChoices = board.spec.hasChoices();
        atUpkeep = decaying(Cue.UPKEEP);
        atTurnEnd = decaying(Cue.TURN_END);
        atRoundEnd = decaying(Cue.ROUND_END);
        forATurn = inPlay(board.spec, status -> status.lasts() == Status.Lasts.TURN);
        hasPhases = board.spec.enemiesInPlay().anyMatch(enemy -> enemy.phases().size() > 1);
        eventful = hasPhases
                || triggers.hearsAny()
                || forATurn.length > 0
                || board.spec.space().tallies() > 0
                || board.spec.inPlay().has(Effect.Interrupt.class);
    }

    private int[] decaying(Cue moment) {
        return inPlay(
                board.spec, status -> status.decay().by() > 0 && status.decay().at() == moment);
    }

    private static int[] inPlay(Spec spec, Predicate<Status> test) {
        return spec.statusesInPlay()
                .filter(test)
                .mapToInt(status -> status.quantity().column())
                .toArray();
    }

    /** Begins a turn. The effects are those of a reward, which fire in a fight's first. */
    public void upkeep(Effects reward) {
        turn.next();
        board.events.tell(Events.TURN_START, turn.number(), 0, 0);

        board.dice.gather();
        units.sweep();
        units.faceFront();
        if (turn.number() > 1 && eventful) {
            refresh(hero);
            for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
                refresh(enemy);
            }
        }
        if (turn.number() > 1) {
            dropBlock(hero);
        }
        wake(hero);
        if (turn.number() == 1) {
            runner.fire(reward, Card.SINGLE, hero, Cause.REWARD);
            triggers.toAll(Cue.FIGHT_START, Card.NONE, 0);
        }
        if (turn.gate() > 0 && units.hp() <= turn.gate() && !units.isDecided()) {
            openGate();
        }
        if (hasPhases) {
            beginPhases();
        }
        if (!units.isDecided()) {
            runner.cards.supply();
            turn.enter(Turn.PLAN);
            showIntents();
            if (hasPool) {
                board.dice.roll(runner.modifiers.ofHero(runner.modifiers.dice, board.dice.own, Card.NONE));
                triggers.toAll(Cue.ROLL, Card.NONE, 0);
            }
            triggers.to(Cue.TURN_START, hero);
        }
    }

    private void refresh(Unit unit) {
        unit.clearTurnTallies();
        for (int column : forATurn) {
            unit.hold(column, 0);
        }
        if (!unit.isForced()) {
            unit.intend(Unit.NO_INTENT, false);
        }
    }

    private void dropBlock(Unit unit) {
        Chain kept = runner.modifiers.blockKept;
        unit.setBlock(kept.isEmpty ? 0 : Math.min(unit.block(), runner.modifiers.untold(kept, unit, 0)));
    }

    /** The statuses that bite now have gone down before anything answers the bite. */
    private void wake(Unit unit) {
        if (!eventful && atUpkeep.length == 0) {
            return;
        }
        runner.blows.gather();
        triggers.to(Cue.UPKEEP, unit);
        decay(unit, atUpkeep);
        runner.blows.release();
    }

    private void decay(Unit unit, int[] columns) {
        for (int column : columns) {
            if (unit.has(column) != 0) {
                Status status = statuses[column - FIRST_STATUS];
                unit.wear(column, unit.isInGrace(status) ? 0 : status.decay().by());
            }
        }
    }

    private void openGate() {
        turn.setGate(0);
        for (int place = 0; place < board.dice.faces(); place++) {
            Ring ring = board.dice.ofFace(place);
            if (ring.role == CombatDie.Role.MATCHES && ring.isBlank(place - ring.offset)) {
                ring.put(place - ring.offset, Face.WILD, Events.BY_GAME);
                return;
            }
        }
    }

    /** Phases begin only at an upkeep, so that an intent, once shown, is the one that fires. */
    private void beginPhases() {
        for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
            units.face(enemy);
            for (Enemy.Phase begun = intents.beginPhase(enemy); begun != null; begun = intents.beginPhase(enemy)) {
                runner.fire(begun.effects(), Card.SINGLE, enemy, Cause.PHASE);
            }
        }
        units.faceFront();
    }

    private void showIntents() {
        for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
            if (!enemy.isForced()) {
                units.face(enemy);
                intents.choose(enemy);
            }
        }
        units.faceFront();
        if (board.events.isWanted(Events.INTENT)) {
            board.events.tell(Events.INTENT, intents.position(units.front()), 0, 0);
        }
    }

    /**
     * Plays to the end of the turn, from wherever it stands: a look ahead may begin in the middle.
     *
     * @return false if it has stopped for the player to choose a card, while the hand is still there
     */
    public boolean finish() {
        if (turn.stage() < Turn.ENDING) {
            turn.enter(Turn.ENDING);
            units.faceFront();
            triggers.to(Cue.TURN_END, hero);
        }
        if (hasChoices && turn.stage() == Turn.ENDING && !runner.chance.isLooking() && runner.cards.needsChoice()) {
            return false;
        }
        if (turn.stage() == Turn.ENDING && !units.isDecided()) {
            runner.cards.clearHand();
            decay(hero, atTurnEnd);
            turn.enter(Turn.ENEMIES);
            for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
                dropBlock(enemy);
            }
        }
        if (turn.acting() != ALL_DONE) {
            enemiesAct();
            turn.setActing(ALL_DONE);
            units.faceFront();
            endRound();
        }
        return true;
    }

    /** In sparring: the side that has fallen is back with all its HP, and the turn that was cut short is cleared away. */
    public void standUp() {
        runner.reset();
        if (board.playing.card() != Card.NONE && board.playing.isFromHand()) {
            runner.cards.putAway(board.playing.card());
        }
        board.playing.reset();
        runner.cards.clearHand();
        if (!hero.isAlive()) {
            board.progress.restoreHp(hero);
        }
        units.reopen();
        if (units.isWon()) {
            runner.summons.enterEnemies(board.spec.encounters().get(board.progress.encounter()));
            for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
                triggers.to(Cue.FIGHT_START, enemy);
            }
        }
    }

    /** One that enters in this part first acts in the next turn. */
    private void enemiesAct() {
        int born = units.born();
        Unit enemy = turn.acting() == Unit.HERO ? units.first() : units.unit(turn.acting());
        for (; enemy != null && !units.isDecided(); enemy = units.after(enemy)) {
            if (enemy.born() < born) {
                act(enemy);
            }
        }
    }

    private void act(Unit enemy) {
        units.face(enemy);
        if (turn.acting() != enemy.id) {
            turn.setActing(enemy.id);
            wake(enemy);
            triggers.to(Cue.TURN_START, enemy);
        }
        if (enemy.isAlive() && !units.isDecided()) {
            board.events.tell(Events.ENEMY_ACTS, enemy.id, 0, 0);
            runner.fire(intents.perform(enemy), Card.SINGLE, enemy, Cause.INTENT);
        }
        triggers.to(Cue.TURN_END, enemy);
        decay(enemy, atTurnEnd);
    }

    private void endRound() {
        triggers.toAll(Cue.ROUND_END, Card.NONE, 0);
        if (atRoundEnd.length > 0 && !units.isDecided()) {
            decay(hero, atRoundEnd);
            for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
                decay(enemy, atRoundEnd);
            }
        }
    }
}
