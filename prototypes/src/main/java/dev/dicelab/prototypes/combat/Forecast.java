package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Column.BLOCK;
import static dev.dicelab.prototypes.combat.Column.DEXTERITY;
import static dev.dicelab.prototypes.combat.Column.FRAIL;
import static dev.dicelab.prototypes.combat.Column.HP;
import static dev.dicelab.prototypes.combat.Column.STRENGTH;
import static dev.dicelab.prototypes.combat.Column.THORNS;
import static dev.dicelab.prototypes.combat.Column.VENOM;
import static dev.dicelab.prototypes.combat.Column.VULNERABLE;
import static dev.dicelab.prototypes.combat.Column.WEAK;

import java.util.List;

/**
 * Plays the shown intent through in the head, with dice at their mean, and adds up its hits. Where the intent rolls for
 * an outcome, each is played through and the results are averaged. Passives are left out.
 */
final class Forecast {
    private static final int TOTAL = Column.DAMAGE;

    private final Fight fight;
    private final List<Quantity> quantities;
    /** Where the enemy's columns begin; the hero's begin at 0. */
    private final int enemy;
    /** What each side would have, by column. The hero's column for damage holds the total. */
    private final double[] state;
    /** For each level of effects within effects: the state before it, and the average after. */
    private final double[][] saved;

    private boolean running;
    private int steps;

    Forecast(Fight fight) {
        this.fight = fight;
        this.quantities = fight.setup.quantities();
        this.enemy = quantities.size();
        this.state = new double[2 * enemy];
        this.saved = new double[2 * fight.setup.nesting()][state.length];
    }

    /** Whether a formula is being worked out for the forecast, and is to read {@link #get} in place of the fighters. */
    boolean isRunning() {
        return running;
    }

    double get(int side, Quantity quantity) {
        return state[side * enemy + quantity.column()];
    }

    double incoming() {
        Fighter hero = fight.hero;
        load(hero, 0);
        load(fight.enemy, enemy);
        if (!fight.enemyAwake) {
            // The hero's statuses go down, and the enemy wakes, before it acts.
            state[WEAK] = Math.max(0, hero.weak - 1);
            state[VULNERABLE] = Math.max(0, hero.vulnerable - 1);
            state[FRAIL] = Math.max(0, hero.frail - 1);
            state[enemy + BLOCK] = 0;
            state[enemy + HP] -= fight.enemy.venom;
            state[enemy + VENOM] = Math.max(0, fight.enemy.venom - 1);
        }
        state[TOTAL] = 0;
        steps = 0;
        running = true;
        try {
            play(fight.tactics.shown(), 0);
        } finally {
            running = false;
        }
        return state[TOTAL];
    }

    private void load(Fighter fighter, int at) {
        state[at + HP] = fighter.hp;
        state[at + BLOCK] = fighter.block;
        state[at + STRENGTH] = fighter.strength;
        state[at + DEXTERITY] = fighter.dexterity;
        state[at + THORNS] = fighter.thorns;
        state[at + WEAK] = fighter.weak;
        state[at + VULNERABLE] = fighter.vulnerable;
        state[at + FRAIL] = fighter.frail;
        state[at + VENOM] = fighter.venom;
        for (int counter = Quantity.BUILT_IN.size(); counter < enemy; counter++) {
            state[at + counter] = fighter.get(quantities.get(counter));
        }
    }

    private void play(Effects effects, int level) {
        for (int i = 0; i < effects.size() && state[enemy + HP] > 0; i++) {
            Effect effect = effects.get(i);
            if (effect instanceof Effect.Shift shift) {
                shift(shift, shift.amount().printed(fight, Herald.ENEMY));
            } else if (effect instanceof Effect.Conditional conditional
                    && conditional.condition().holds(fight, Herald.ENEMY)) {
                play(conditional.effects(), level + 1);
            } else if (effect instanceof Effect.Repeat repeat) {
                repeat(repeat, level);
            } else if (effect instanceof Effect.Gamble gamble) {
                beginAverage(level);
                for (int outcome = 0; outcome < gamble.branches().size(); outcome++) {
                    Effect.Gamble.Branch branch = gamble.branches().get(outcome);
                    average(branch.effects(), branch.chance(), level);
                }
                endAverage(level);
            }
        }
    }

    /** Two and a half times is twice, and a third time with a chance of a half. */
    private void repeat(Effect.Repeat repeat, int level) {
        for (double left = repeat.times().printed(fight, Herald.ENEMY); left > 0 && state[enemy + HP] > 0; left--) {
            if (++steps > Caster.MAX_STEPS) {
                throw Caster.tooManySteps(repeat.location());
            }
            beginAverage(level);
            average(repeat.effects(), Math.min(1, left), level);
            endAverage(level);
        }
    }

    private void beginAverage(int level) {
        System.arraycopy(state, 0, saved[2 * level], 0, state.length);
        System.arraycopy(state, 0, saved[2 * level + 1], 0, state.length);
    }

    private void average(Effects effects, double chance, int level) {
        double[] before = saved[2 * level];
        play(effects, level + 1);
        for (int i = 0; i < state.length; i++) {
            saved[2 * level + 1][i] += chance * (state[i] - before[i]);
            state[i] = before[i];
        }
    }

    private void endAverage(int level) {
        System.arraycopy(saved[2 * level + 1], 0, state, 0, state.length);
    }

    private void shift(Effect.Shift shift, double amount) {
        Quantity quantity = shift.quantity();
        int side = shift.target().side(Herald.ENEMY);
        int at = side * enemy;
        if (quantity.type() == Quantity.Type.DAMAGE) {
            if (side == Herald.HERO) {
                strike(amount);
            } else {
                soak(enemy, amount);
            }
        } else if (quantity.isHeld()) {
            double had = state[at + quantity.column()];
            double gained = quantity.column() == BLOCK
                    ? Math.floor((amount + state[at + DEXTERITY]) * (state[at + FRAIL] > 0 ? 0.75 : 1))
                    : amount;
            double wanted = switch (shift.operation()) {
                case GIVE -> had + gained;
                case LOSE -> had - amount;
                case SET -> amount;
            };
            double most = quantity.column() == HP ? fight.fighter(side).maxHp : quantity.max();
            state[at + quantity.column()] = Math.max(0, Math.min(most, wanted));
            state[TOTAL] += shift.hurts(Herald.HERO, Herald.ENEMY) ? Math.max(0, had - wanted) : 0;
        }
    }

    private void strike(double amount) {
        int eighths = Fighter.eighths(state[enemy + WEAK] > 0 ? 1 : 0, state[VULNERABLE] > 0 ? 1 : 0);
        double damage = Math.floor((amount + state[enemy + STRENGTH]) * eighths / 8);
        state[TOTAL] += damage;
        soak(0, damage);
        soak(enemy, state[THORNS]);
    }

    private void soak(int at, double damage) {
        double blocked = Math.min(state[at + BLOCK], damage);
        state[at + BLOCK] -= blocked;
        state[at + HP] = Math.max(0, state[at + HP] - (damage - blocked));
    }
}
