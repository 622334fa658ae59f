package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.settings.Numbers;

/** Fires effects, and after each one lets the passives answer it. */
final class Caster {
    /** Repeats and passives in one turn. */
    static final int MAX_STEPS = 100_000;

    private final Fight fight;
    private final Herald herald;
    // Held here, since each step from one object to the next costs time in the inner loop.
    private final Fighter hero;
    private final Fighter enemy;
    private final Deck deck;
    private final Setup.Energy energy;
    private final int hand;
    private final boolean hasPassives;

    final Engraver engraver;

    /** Cards and energy that came too late to be used, and are given at the next upkeep. */
    private int owedCards;

    private long owedEnergy;
    private int steps;

    Caster(Fight fight, Herald herald) {
        this.fight = fight;
        this.herald = herald;
        this.hero = fight.hero;
        this.enemy = fight.enemy;
        this.deck = fight.deck;
        this.energy = fight.setup.energy();
        this.hand = fight.setup.hero().hand();
        this.hasPassives = fight.hasPassives;
        this.engraver = new Engraver(fight);
    }

    void startFight() {
        owedCards = 0;
        owedEnergy = 0;
    }

    void startTurn() {
        steps = 0;
    }

    /** The upkeep's energy and hand, with all that is owed. The fight is its own, which the caller has at hand. */
    void supply(Fight table) {
        table.energy = energy.atUpkeep(table.energy, table.emptySlots(), owedEnergy);
        deck.draw(hand + owedCards);
        owedCards = 0;
        owedEnergy = 0;
    }

    /** Applies the effects in order, and stops the moment either side is down. */
    void fire(Effects effects, int halves, Fighter owner, int cause) {
        Fighter foe = owner.side == Herald.HERO ? enemy : hero;
        for (Effects.Line line = effects.first; line != null && !owner.isDown() && !foe.isDown(); line = line.next) {
            if (line.column != Effects.Line.OTHER && !hasPassives) {
                herald.tell(Herald.AMOUNT, line.amount, halves, 0);
                give(line.column, (line.amount * halves) >> 1, owner, foe, cause);
            } else if (line.effect instanceof Effect.Shift shift) {
                shift(shift, halves, owner, cause);
            } else {
                compound(line.effect, halves, owner, cause);
            }
        }
    }

    /** What {@link #shift} comes to for the usual side, when no passive is waiting. */
    private static void give(int column, int amount, Fighter owner, Fighter foe, int cause) {
        if (column == Column.DAMAGE) {
            owner.strike(foe, amount, cause);
        } else if (column == Column.BLOCK) {
            owner.guard(amount);
        } else {
            (column >= Column.WEAK ? foe : owner).addStatus(column, amount);
        }
    }

    private void compound(Effect effect, int halves, Fighter owner, int cause) {
        if (effect instanceof Effect.Conditional conditional) {
            if (conditional.condition().holds(fight, owner.side)) {
                fire(conditional.effects(), halves, owner, cause);
            }
        } else if (effect instanceof Effect.Repeat repeat) {
            int times = (int) Math.min(Fighter.CEILING, repeat.times().roll(fight, owner));
            herald.tell(Herald.REPEAT, owner.side, times, 0);
            for (int i = 0; i < times && !fight.isDecided(); i++) {
                countStep(repeat.location());
                fire(repeat.effects(), halves, owner, cause);
            }
        } else if (effect instanceof Effect.Gamble gamble) {
            int outcome = gamble.roller().roll(owner.luck, owner.scratch);
            herald.tell(Herald.GAMBLE, owner.side, outcome, 0);
            if (outcome >= 0) {
                fire(gamble.branches().get(outcome).effects(), halves, owner, cause);
            }
        } else {
            engraver.apply(effect, owner);
        }
    }

    private void shift(Effect.Shift shift, int halves, Fighter owner, int cause) {
        long rolled = shift.amount().roll(fight, owner);
        long amount = Math.min(Fighter.CEILING, rolled * halves / 2);
        if (herald.isWanted(Herald.AMOUNT)) {
            herald.tell(
                    Herald.AMOUNT,
                    (int) Math.min(Fighter.CEILING, rolled),
                    shift.operation() == Effect.Operation.SET ? Fighter.SINGLE : halves,
                    0);
        }
        Quantity quantity = shift.quantity();
        Fighter target = fight.fighter(shift.target().side(owner.side));
        int heroHp = hero.hp;
        int enemyHp = enemy.hp;
        int hitter = Triggers.NOBODY;
        if (quantity.type() == Quantity.Type.DAMAGE) {
            if (target.side == owner.side) {
                target.soak(amount, cause);
            } else {
                owner.strike(target, amount, cause);
                hitter = owner.side;
            }
        } else if (!quantity.isHeld()) {
            provide(quantity, shift.operation() == Effect.Operation.LOSE ? -amount : amount);
        } else if (shift.operation() == Effect.Operation.GIVE) {
            target.gain(quantity, amount, cause);
        } else {
            target.set(
                    quantity,
                    shift.operation() == Effect.Operation.SET ? rolled : target.get(quantity) - amount,
                    cause);
        }
        fight.triggers.afterBlow(hitter, heroHp, enemyHp);
    }

    /** Cards are of use only before the roll, and energy only before the resolve. */
    private void provide(Quantity quantity, long amount) {
        herald.tell(Herald.CHANGE, Herald.HERO, quantity.column(), (int) amount);
        if (quantity.type() == Quantity.Type.ENERGY) {
            if (fight.acting) {
                fight.energy = energy.within(fight.energy + amount);
            } else {
                owedEnergy += amount;
            }
        } else if (fight.acting && !fight.rolled) {
            deck.draw((int) amount);
        } else {
            owedCards = (int) Math.min(Deck.MAX_HAND, owedCards + amount);
        }
    }

    void countStep(String location) {
        if (++steps > MAX_STEPS) {
            throw tooManySteps(location);
        }
    }

    static PlayException tooManySteps(String location) {
        return new PlayException(location + ": repeats and passives have fired more than " + Numbers.grouped(MAX_STEPS)
                + " times in one turn");
    }

    void copyInto(Caster other) {
        other.owedCards = owedCards;
        other.owedEnergy = owedEnergy;
        other.steps = steps;
    }
}
