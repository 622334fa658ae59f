package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Damage, Block, HP and stacks, and the passives that answer them.
 *
 * <p>A blow is one effect's damage with all that its {@code struck} passives do. Its losses of HP are answered together
 * once it is over: {@code hit}, the hero's {@code hurt} and {@code threshold}, the enemies', and then each death.
 */
public final class Blows {
    private final Board board;
    private final Units units;
    private final Events events;
    private final Modifiers modifiers;
    private final Triggers triggers;
    private final Chance chance;
    private final Status[] statuses;
    /** If not, losses need not be noted. */
    private final boolean heard;

    /** By the unit that would deal it: what a look ahead has seen come at the hero, before Block. */
    private final double[] incoming;

    /** The losses still to be answered. Those of the blow that is being dealt begin at {@link #first}. */
    private final Loss[] losses;

    private int first;
    private int size;
    private int gathering;

    private static final class Loss {
        int victim;
        int source;
        int cause;
        int before;
        int after;
    }

    Blows(Board board, Modifiers modifiers, Triggers triggers, Chance chance) {
        this.board = board;
        this.modifiers = modifiers;
        this.triggers = triggers;
        this.chance = chance;
        units = board.units;
        events = board.events;
        statuses = board.spec.statuses().toArray(Status[]::new);
        heard = Stream.of(Cue.STRUCK, Cue.HIT, Cue.HURT, Cue.THRESHOLD, Cue.DEATH, Cue.ENEMY_DIES)
                .anyMatch(triggers::hears);
        incoming = new double[units.size()];
        losses = Stream.generate(Loss::new)
                .limit(heard ? (Triggers.MAX_DEPTH + 2L) * units.size() : 0)
                .toArray(Loss[]::new);
    }

    void reset() {
        first = size = gathering = 0;
        Arrays.fill(incoming, 0);
    }

    public double incomingFrom(int unit) {
        return incoming[unit];
    }

    /** Damage to one's own side is no hit, and neither is flat damage: Block soaks it, and that is all. */
    void damage(Unit attacker, Unit victim, double amount, boolean flat, int cause) {
        if (flat || (attacker == board.hero) == (victim == board.hero)) {
            soak(attacker, victim, (int) amount, cause);
            answer();
            return;
        }
        int taken = soak(attacker, victim, modifiers.told(modifiers.hit, attacker, victim, amount, cause), cause);
        if (heard) {
            gather();
            triggers.onBlow(Cue.STRUCK, victim, attacker, cause, taken, 0);
            gathering--;
            answer(attacker, victim, taken, cause);
        }
    }

    private int soak(Unit source, Unit victim, int damage, int cause) {
        int blocked = Math.min(victim.block(), damage);
        victim.setBlock(victim.block() - blocked);
        events.tell(Events.SOAK, damage, blocked, 0);
        foresee(source, victim, damage);
        return lose(source, victim, damage - blocked, cause);
    }

    private void foresee(Unit source, Unit victim, double damage) {
        if (chance.isLooking() && victim == board.hero) {
            incoming[source.id] += damage;
        }
    }

    private int lose(Unit source, Unit victim, int amount, int cause) {
        int before = victim.hp();
        int taken = Math.min(
                before,
                modifiers.hpLoss.isEmpty || amount == 0
                        ? amount
                        : modifiers.told(modifiers.hpLoss, victim, victim, amount, cause));
        victim.setHp(before - taken);
        if (victim != board.hero) {
            board.progress.addDamage(taken);
            board.playing.addDealt(cause >= 0 ? taken : 0);
        }
        events.tell(Events.HURT, victim.id, taken, cause);
        if (events.isWanted(Events.HARM)) {
            boolean ofHero = victim == board.hero;
            events.tell(Events.HARM, kind(ofHero ? source : victim), ofHero ? taken : 0, ofHero ? 0 : taken);
        }
        if (heard && taken > 0) {
            note(source, victim, before, cause);
        }
        if (taken == before && victim.isAlive()) {
            fall(victim);
        }
        return taken;
    }

    /** A forecast goes on past the hero's last HP, so that it can say by how much a blow would be too much. */
    private void fall(Unit victim) {
        if (victim == board.hero && chance.isLooking(Chance.Look.FORECAST)) {
            return;
        }
        if (triggers.awaitsDeathOf(victim)) {
            victim.setDying(true);
        } else {
            die(victim);
        }
    }

    private void die(Unit victim) {
        units.remove(victim);
        events.tell(Events.EXIT, victim.id, 1, kind(victim));
    }

    private int kind(Unit unit) {
        return unit == board.hero ? Events.NO_ENEMY : unit.kind();
    }

    private void note(Unit source, Unit victim, int before, int cause) {
        int at = first;
        while (at < size && losses[at].victim != victim.id) {
            at++;
        }
        Loss loss = losses[at];
        if (at == size) {
            size++;
            loss.victim = victim.id;
            loss.source = source.id;
            loss.cause = cause;
            loss.before = before;
        }
        loss.after = victim.hp();
    }

    /** Losses from now on wait for {@link #release}. */
    void gather() {
        gathering++;
    }

    void release() {
        gathering--;
        answer();
    }

    private void answer() {
        if (size > first) {
            answer(null, board.hero, 0, 0);
        }
    }

    private void answer(@Nullable Unit hitter, Unit struck, int taken, int cause) {
        int from = first;
        int to = gathering > 0 ? from : size;
        first = to;
        if (hitter != null) {
            triggers.onBlow(Cue.HIT, hitter, struck, cause, taken, 0);
        }
        if (gathering == 0) {
            answerLosses(from, to, true);
            answerLosses(from, to, false);
            for (int i = from; i < to; i++) {
                answerDeath(losses[i]);
            }
            size = from;
        }
        first = from;
    }

    private void answerLosses(int from, int to, boolean ofHero) {
        for (int i = from; i < to; i++) {
            Loss loss = losses[i];
            if ((loss.victim == Unit.HERO) == ofHero) {
                Unit victim = units.unit(loss.victim);
                Unit source = units.unit(loss.source);
                triggers.onBlow(Cue.HURT, victim, source, loss.cause, loss.before, loss.after);
                triggers.onBlow(Cue.THRESHOLD, victim, source, loss.cause, loss.before, loss.after);
            }
        }
    }

    /** A unit whose {@code death} passives have given it HP lives on. */
    private void answerDeath(Loss loss) {
        Unit victim = units.unit(loss.victim);
        if (loss.after > 0) {
            return;
        }
        if (victim.isDying()) {
            triggers.onBlow(Cue.DEATH, victim, units.unit(loss.source), loss.cause, 0, 0);
        }
        if (victim.isDying()) {
            victim.setDying(false);
            if (victim.hp() == 0) {
                die(victim);
            }
        }
        if (victim.isGone() && victim != board.hero) {
            triggers.onDeathOf(victim);
        }
    }

    void guard(Unit unit, double amount, boolean flat, int cause) {
        int gained = flat ? (int) amount : modifiers.told(modifiers.block, unit, unit, amount, cause);
        int by = Math.min(Spec.CEILING - unit.block(), gained);
        unit.setBlock(unit.block() + by);
        events.tell(Events.CHANGE, unit.id, Quantity.BLOCK_COLUMN, by);
        if (by > 0) {
            triggers.onBlow(Cue.BLOCK, unit, unit, cause, by, 0);
        }
    }

    /** Gives, takes or sets HP, Block or a status, as far as there is room. */
    void change(Unit owner, Unit unit, Effect.Operation operation, Quantity quantity, double amount, int cause) {
        int had = unit.has(quantity.column());
        int modified = modified(unit, operation, quantity, amount, cause);
        long wanted = operation == Effect.Operation.GIVE
                ? (long) had + modified
                : operation == Effect.Operation.LOSE ? (long) had - modified : modified;
        boolean isHp = quantity.type() == Quantity.Type.HEAL;
        if (isHp && wanted < had) {
            foresee(owner, unit, Math.min(had, operation == Effect.Operation.LOSE ? amount : had - amount));
            lose(owner, unit, (int) (had - wanted), cause);
            answer();
            return;
        }
        int value = (int) Math.max(quantity.min(), Math.min(isHp ? unit.maxHp() : quantity.max(), wanted));
        unit.hold(quantity.column(), value);
        events.tell(Events.CHANGE, unit.id, quantity.column(), value - had);
        if (quantity.type() == Quantity.Type.STATUS) {
            int grace = statuses[quantity.status()].grace();
            if (grace != Limits.NO_TALLY && had == 0 && value != 0 && board.turn.stage() == Turn.ENEMIES) {
                unit.tally(grace, 1);
            }
        }
    }

    private int modified(Unit unit, Effect.Operation operation, Quantity quantity, double amount, int cause) {
        if (!modifiers.heal.isEmpty && quantity.type() == Quantity.Type.HEAL && operation == Effect.Operation.GIVE) {
            return modifiers.told(modifiers.heal, unit, unit, amount, cause);
        }
        boolean debuff = !modifiers.debuff.isEmpty
                && quantity.type() == Quantity.Type.STATUS
                && amount >= 1
                && (operation == Effect.Operation.GIVE
                        ? statuses[quantity.status()].debuff()
                        : operation == Effect.Operation.LOSE && quantity.min() < 0);
        return debuff ? modifiers.told(modifiers.debuff, unit, unit, amount, cause) : (int) amount;
    }
}
