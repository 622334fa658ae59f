package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Share;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Unit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each enemy means to do: its phase, and the intent that it shows. */
public final class Intents {
    /** Weights are counted in these parts. A draw among whole weights comes out the same however fine they are. */
    private static final long PARTS = 1_000_000;

    private final Board board;
    private final View view;
    private final Enemy[] kinds;
    /** By kind, and then by position. */
    private final Enemy.Intent[][] intents;

    private final Enemy.Phase[][] phases;
    private final long[] weights;

    Intents(Board board, View view) {
        this.board = board;
        this.view = view;
        kinds = board.spec.enemies().toArray(Enemy[]::new);
        intents = Stream.of(kinds)
                .map(kind -> kind.intents().toArray(Enemy.Intent[]::new))
                .toArray(Enemy.Intent[][]::new);
        phases = Stream.of(kinds)
                .map(kind -> kind.phases().toArray(Enemy.Phase[]::new))
                .toArray(Enemy.Phase[][]::new);
        weights = new long[Stream.of(intents).mapToInt(all -> all.length).max().orElse(0)];
    }

    public Effects shown(Unit enemy) {
        return enemy.intent() == Unit.NO_INTENT ? Effects.NONE : intents[enemy.kind()][enemy.intent()].effects();
    }

    /** The name of one of an enemy's intents, as {@link Enemy.Intent#name} has it, or {@link Unit#NO_INTENT}. */
    public int nameOf(Unit enemy, int intent) {
        return intent == Unit.NO_INTENT ? intent : intents[enemy.kind()][intent].name();
    }

    /** The shown intent's place in the enemy's routine. Those that are not in it count on from its end. */
    public int position(Unit enemy) {
        return enemy.intent() == Unit.NO_INTENT
                ? Unit.NO_INTENT
                : Math.floorMod(enemy.intent() - routine(enemy).first(), intents[enemy.kind()].length);
    }

    private Enemy.Routine routine(Unit enemy) {
        return phases[enemy.kind()][enemy.phase()].routine();
    }

    /** Begins the enemy's next phase if it is due, and returns it; otherwise null. */
    Enemy.@Nullable Phase beginPhase(Unit enemy) {
        Enemy.Phase[] all = phases[enemy.kind()];
        int next = enemy.phase() + 1;
        if (next == all.length || board.units.isDecided() || !enemy.isAlive()) {
            return null;
        }
        Share below = all[next].below();
        if ((below != null && enemy.hp() >= below.ceilingOf(enemy.maxHp())) || !holds(all[next].condition(), enemy)) {
            return null;
        }
        if (!all[next].routine().equals(routine(enemy))) {
            enemy.setCursor(0);
            endOpener(enemy);
        }
        enemy.setPhase(next);
        board.events.tell(Events.PHASE, next, enemy.id, 0);
        return all[next];
    }

    private void endOpener(Unit enemy) {
        enemy.setOpened(kinds[enemy.kind()].opener().size());
    }

    /** The first of these that has an intent to offer decides: the opener, the last move's sequels, and the routine. */
    void choose(Unit enemy) {
        int chosen = fromOpener(enemy);
        if (chosen == Unit.NO_INTENT && enemy.last() != Unit.NO_INTENT) {
            chosen = fromSequels(enemy, intents[enemy.kind()][enemy.last()].then());
        }
        Enemy.Routine routine = routine(enemy);
        if (chosen == Unit.NO_INTENT) {
            chosen = routine.order() == Enemy.Order.CYCLE ? nextInCycle(enemy, routine) : byWeight(enemy, routine);
        }
        show(enemy, chosen, routine, false);
    }

    /** A cycle goes on after whichever of its intents was shown last. */
    private static void show(Unit enemy, int intent, Enemy.Routine routine, boolean forced) {
        enemy.intend(intent, forced);
        int position = intent - routine.first();
        if (position >= 0 && position < routine.count()) {
            enemy.setCursor(position + 1 == routine.count() ? 0 : position + 1);
        }
    }

    private int fromOpener(Unit enemy) {
        List<Integer> opener = kinds[enemy.kind()].opener();
        while (enemy.opened() < opener.size()) {
            int intent = opener.get(enemy.opened());
            enemy.setOpened(enemy.opened() + 1);
            if (isOpen(enemy, intent)) {
                return intent;
            }
        }
        return Unit.NO_INTENT;
    }

    private int fromSequels(Unit enemy, List<Enemy.Sequel> sequels) {
        long total = 0;
        for (int i = 0; i < sequels.size(); i++) {
            int intent = named(enemy, sequels.get(i).name());
            weights[i] = isOpen(enemy, intent) ? parts(sequels.get(i).weight(), enemy) : 0;
            total += weights[i];
        }
        return total == 0
                ? Unit.NO_INTENT
                : named(enemy, sequels.get(draw(total, sequels.size())).name());
    }

    private int nextInCycle(Unit enemy, Enemy.Routine routine) {
        int position = enemy.cursor();
        for (int tried = 0; tried < routine.count(); tried++) {
            if (isOpen(enemy, routine.first() + position)) {
                return routine.first() + position;
            }
            position = position + 1 == routine.count() ? 0 : position + 1;
        }
        return Unit.NO_INTENT;
    }

    private int byWeight(Unit enemy, Enemy.Routine routine) {
        long total = 0;
        for (int i = 0; i < routine.count(); i++) {
            int intent = routine.first() + i;
            weights[i] = isOpen(enemy, intent) ? parts(intents[enemy.kind()][intent].weight(), enemy) : 0;
            total += weights[i];
        }
        int drawn = draw(total, routine.count());
        return drawn < 0 ? Unit.NO_INTENT : routine.first() + drawn;
    }

    private long parts(Calculation weight, Unit enemy) {
        return Math.round(Math.max(0, Math.min(Spec.MAX_NUMBER, weight.value(view, enemy.id))) * PARTS);
    }

    /** One of the first weights, or -1 if they are all 0. */
    private int draw(long total, int count) {
        long left = board.intentLuck.below(total);
        for (int i = 0; i < count; i++) {
            left -= weights[i];
            if (left < 0) {
                return i;
            }
        }
        return -1;
    }

    private boolean isOpen(Unit enemy, int position) {
        Enemy.Intent intent = intents[enemy.kind()][position];
        return (enemy.streak() < intent.maxInARow() || nameOf(enemy, enemy.last()) != intent.name())
                && enemy.isWithin(intent.limits())
                && holds(intent.condition(), enemy);
    }

    private boolean holds(@Nullable Calculation condition, Unit enemy) {
        return condition == null || condition.holds(view, enemy.id);
    }

    /** The one in the present routine, or else the first that the enemy has; {@link Unit#NO_INTENT} if it has none. */
    private int named(Unit enemy, int name) {
        Enemy.Intent[] all = intents[enemy.kind()];
        int first = routine(enemy).first();
        for (int i = 0; i < all.length; i++) {
            int position = first + i < all.length ? first + i : first + i - all.length;
            if (all[position].name() == name) {
                return position;
            }
        }
        return Unit.NO_INTENT;
    }

    /** Does nothing to the hero, or to an enemy that has no intent of that name. */
    void interrupt(Unit enemy, int name) {
        if (enemy == board.hero || enemy.isGone()) {
            return;
        }
        int intent = name == Effect.Interrupt.WAIT ? Unit.NO_INTENT : named(enemy, name);
        if (intent != Unit.NO_INTENT) {
            endOpener(enemy);
        } else if (name != Effect.Interrupt.WAIT) {
            return;
        }
        show(enemy, intent, routine(enemy), true);
        board.events.tell(Events.INTERRUPT, enemy.id, 0, 0);
    }

    /** Notes that the shown intent is being done, and returns its effects. */
    Effects perform(Unit enemy) {
        int position = enemy.intent();
        enemy.intend(position, false);
        if (position == Unit.NO_INTENT) {
            return Effects.NONE;
        }
        Enemy.Intent intent = intents[enemy.kind()][position];
        enemy.did(position, nameOf(enemy, enemy.last()) == intent.name());
        enemy.count(intent.limits());
        return intent.effects();
    }
}
