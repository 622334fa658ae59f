package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Group;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Subject;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import org.jspecify.annotations.Nullable;

/** Fires effects, each through the part of the engine whose work it is. */
public final class EffectRunner {
    /** Repeats and passives in one turn. */
    private static final int MAX_STEPS = 100_000;

    public final Chance chance;
    public final Modifiers modifiers;
    public final Triggers triggers;
    public final Blows blows;
    public final CardEffects cards;
    public final FaceEffects faces;
    public final Intents intents;
    public final Summons summons;
    public final Spoils spoils;

    private final Board board;
    private final Units units;
    private final Events events;
    private final View view;

    /** If not, no unit is gone until the fight is decided. */
    private final boolean crowds;

    /** Formulas are worked out in the view, which must show this board. */
    public EffectRunner(Board board, View view) {
        this.board = board;
        this.view = view;
        units = board.units;
        crowds = board.spec.hasCrowds();
        events = board.events;
        chance = new Chance(board, view);
        modifiers = new Modifiers(board, view);
        triggers = new Triggers(board, view, this);
        blows = new Blows(board, modifiers, triggers, chance);
        cards = new CardEffects(board, view, modifiers, triggers, chance);
        faces = new FaceEffects(board, view, triggers, chance);
        intents = new Intents(board, view);
        summons = new Summons(board, chance);
        spoils = new Spoils(board, view, this);
    }

    /** Forgets whatever an error, or a look ahead, left unfinished. */
    public void reset() {
        triggers.reset();
        blows.reset();
        spoils.reset();
        board.subject.target = Subject.NO_TARGET;
    }

    /** Applies the effects in order, and stops the moment that the fight is decided or their owner is gone. */
    public void fire(Effects effects, int halves, Unit owner, int cause) {
        for (Effects.Line line = effects.first; line != null && canGoOn(owner); line = line.next()) {
            fire(line, halves, owner, cause);
        }
    }

    /** Applies one of them. */
    public void fire(Effects.Line line, int halves, Unit owner, int cause) {
        Effect.Shift shift = line.shift();
        if (shift != null) {
            int set = line.amount();
            int multiplier = shift.operation() == Effect.Operation.SET ? Card.SINGLE : halves;
            if (set == Effects.VARIES) {
                double rolled = chance.amount(shift.amount(), owner);
                double multiplied = multiplier == Card.SINGLE ? rolled : Math.floor(rolled * multiplier / 2);
                shift(
                        shift,
                        (int) Math.min(Spec.CEILING, rolled),
                        multiplier,
                        Math.min(Spec.CEILING, multiplied),
                        owner,
                        cause);
            } else {
                int multiplied = set * multiplier / 2;
                shift(shift, set, multiplier, multiplied, owner, cause);
            }
        } else {
            compound(line.effect(), halves, owner, cause);
        }
    }

    private boolean canGoOn(Unit owner) {
        return !units.isDecided() && (!crowds || !owner.isGone());
    }

    private void shift(Effect.Shift shift, int rolled, int halves, double amount, Unit owner, int cause) {
        Unit target = board.aimedAt(shift.aim(), owner);
        if (crowds && target.isGone()) {
            return;
        }
        Effect.Operation operation = shift.operation();
        if (events.isWanted(Events.AMOUNT) && !triggers.isQuiet(cause)) {
            events.tell(Events.AMOUNT, rolled, halves, 0);
        }
        Quantity quantity = shift.quantity();
        if (quantity.type() == Quantity.Type.DAMAGE) {
            blows.damage(owner, target, amount, shift.flat(), cause);
        } else if (quantity.type() == Quantity.Type.BLOCK && operation == Effect.Operation.GIVE) {
            blows.guard(target, amount, shift.flat(), cause);
        } else if (quantity.isHeld()) {
            blows.change(owner, target, operation, quantity, amount, cause);
        } else {
            cards.provide(quantity, (int) (operation == Effect.Operation.LOSE ? -amount : amount));
        }
    }

    private void compound(Effect effect, int halves, Unit owner, int cause) {
        if (effect instanceof Effect.Conditional conditional) {
            if (conditional.condition().holds(view, owner.id)) {
                fire(conditional.effects(), halves, owner, cause);
            }
        } else if (effect instanceof Effect.Repeat repeat) {
            int times = chance.times(repeat.times(), owner);
            events.tell(Events.REPEAT, owner.id, times, 0);
            for (int i = 0; i < times && canGoOn(owner); i++) {
                countStep(repeat.location());
                fire(repeat.effects(), halves, owner, cause);
            }
        } else if (effect instanceof Effect.Each each) {
            each(each, halves, owner, cause);
        } else if (effect instanceof Effect.Gamble gamble) {
            int outcome = chance.outcome(gamble, owner);
            events.tell(Events.GAMBLE, owner.id, outcome, 0);
            if (outcome >= 0) {
                fire(gamble.branches().get(outcome).effects(), halves, owner, cause);
            }
        } else if (effect instanceof Effect.OnDice onDice) {
            faces.apply(onDice, owner);
        } else if (effect instanceof Effect.AddCards add) {
            cards.add(add, owner);
        } else if (effect instanceof Effect.MoveCards move) {
            cards.move(move, owner);
        } else if (effect instanceof Effect.Summon summon) {
            summons.summon(summon, owner);
        } else if (effect instanceof Effect.Leave leave) {
            summons.leave(board.aimedAt(leave.aim(), owner));
        } else if (effect instanceof Effect.Interrupt interrupt) {
            intents.interrupt(board.aimedAt(interrupt.aim(), owner), interrupt.name());
        } else if (effect instanceof Effect.OnRun onRun) {
            spoils.apply(onRun);
        }
    }

    private void each(Effect.Each each, int halves, Unit owner, int cause) {
        Group group = each.group();
        Unit concerned = units.foe();
        if (owner != board.hero && (group == Group.ALL || group == Group.RANDOM)) {
            fireAt(board.hero, each, halves, owner, cause);
        } else if (group == Group.WEAKEST) {
            fireAt(units.weakest(), each, halves, owner, cause);
        } else if (group == Group.RANDOM || group == Group.ALLY) {
            fireAt(randomEnemy(group == Group.ALLY ? concerned : null, owner), each, halves, owner, cause);
        } else {
            int born = units.born();
            for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
                if (enemy.born() < born && (group != Group.OTHERS || enemy != concerned)) {
                    fireAt(enemy, each, halves, owner, cause);
                }
            }
        }
    }

    /** The enemy concerned, if there is no other. */
    private Unit randomEnemy(@Nullable Unit except, Unit owner) {
        int count = 0;
        for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
            count += enemy == except ? 0 : 1;
        }
        int left = board.luckOf(owner).nextInt(count);
        for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
            if (enemy != except && left-- == 0) {
                return enemy;
            }
        }
        return units.foe();
    }

    private void fireAt(Unit target, Effect.Each each, int halves, Unit owner, int cause) {
        int outerTarget = board.subject.target;
        Unit outerFoe = units.foe();
        board.subject.target = target.id;
        if (owner == board.hero) {
            units.face(target);
        }
        fire(each.effects(), halves, owner, cause);
        board.subject.target = outerTarget;
        units.face(outerFoe);
    }

    /** Counts something that could go on without end. */
    public void countStep(String location) {
        if (board.turn.countStep() > MAX_STEPS) {
            throw PlayException.endless(location + ": repeats and passives have fired more than "
                    + Numbers.grouped(MAX_STEPS) + " times in one turn");
        }
    }
}
