package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.random.RandomStream;
import org.jspecify.annotations.Nullable;

/** What the enemy means to do: its phase, and the intent that it shows. */
final class Tactics {
    /** In place of an intent, before the first upkeep or when no intent's condition holds. */
    static final int WAITING = -1;

    final RandomStream luck = new RandomStream("enemy");

    /** How many of the later phases have begun. */
    int phase;
    /** A position among the intents of the present phase. */
    int intent;

    private final Fight fight;
    private final Herald herald;
    private Enemy enemy;
    private Enemy.Routine routine;
    /** The effects of the routine's intents, if they simply come round in order; otherwise null. */
    private Effects @Nullable [] plainCycle;

    private Effects shown = Effects.NONE;
    private boolean phasesLeft;
    /** Where a cycle goes on. */
    private int next;

    Tactics(Fight fight, Herald herald) {
        this.fight = fight;
        this.herald = herald;
        this.enemy = fight.setup.enemies().get(0);
        this.routine = enemy.routine();
        this.plainCycle = routine.plainCycle();
    }

    void meet(Enemy met) {
        enemy = met;
        follow(met.routine());
        phasesLeft = !met.phases().isEmpty();
        phase = next = 0;
        hideIntent();
    }

    void hideIntent() {
        intent = WAITING;
    }

    private void follow(Enemy.Routine begun) {
        routine = begun;
        plainCycle = begun.plainCycle();
    }

    /** Phases begin only at an upkeep, so that an intent, once shown, is the one that fires. */
    void beginPhases() {
        while (phasesLeft && isDue(enemy.phases().get(phase))) {
            Enemy.Phase begun = enemy.phases().get(phase++);
            phasesLeft = phase < enemy.phases().size();
            Enemy.Routine changed = begun.routine();
            if (changed != null) {
                follow(changed);
                next = 0;
            }
            herald.tell(Herald.PHASE, phase, 0, 0);
            fight.caster.fire(begun.effects(), Fighter.SINGLE, fight.enemy, Herald.BY_PHASE);
        }
    }

    private boolean isDue(Enemy.Phase due) {
        return !fight.isDecided() && fight.enemy.hp < due.belowHp() && holds(due.condition());
    }

    void showIntent() {
        if (plainCycle != null) {
            intent = next;
            shown = plainCycle[intent];
            next = next + 1 == plainCycle.length ? 0 : next + 1;
        } else {
            intent = routine.order() == Enemy.Order.CYCLE ? nextInCycle() : drawByWeight();
            shown = intent == WAITING
                    ? Effects.NONE
                    : routine.intents().get(intent).effects();
        }
        herald.tell(Herald.INTENT, intent, 0, 0);
    }

    Effects shown() {
        return intent == WAITING ? Effects.NONE : shown;
    }

    private int nextInCycle() {
        int count = routine.intents().size();
        for (int tried = 0; tried < count; tried++) {
            int candidate = next;
            next = next + 1 == count ? 0 : next + 1;
            if (holds(routine.intents().get(candidate).condition())) {
                return candidate;
            }
        }
        return WAITING;
    }

    private int drawByWeight() {
        int total = 0;
        for (int i = 0; i < routine.intents().size(); i++) {
            total += weight(i);
        }
        int left = luck.nextInt(total);
        for (int i = 0; i < routine.intents().size(); i++) {
            left -= weight(i);
            if (left < 0) {
                return i;
            }
        }
        return WAITING;
    }

    private int weight(int position) {
        Enemy.Intent candidate = routine.intents().get(position);
        return holds(candidate.condition()) ? candidate.weight() : 0;
    }

    private boolean holds(@Nullable Calculation condition) {
        return condition == null || condition.holds(fight, Herald.ENEMY);
    }

    void copyInto(Tactics other) {
        other.enemy = enemy;
        other.routine = routine;
        other.plainCycle = plainCycle;
        other.phasesLeft = phasesLeft;
        other.phase = phase;
        other.intent = intent;
        other.shown = shown;
        other.next = next;
        luck.copyInto(other.luck);
    }
}
