package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hero, and the enemies in their order. An enemy that is gone stays linked, and keeps its place in the array, until
 * the next upkeep: whatever was going through the list when it fell can then go on.
 */
public final class Units extends Part {
    /** The most that can live at once. */
    public static final int MAX_ENEMIES = 20;

    private static final int FIRST = 0;
    private static final int FRONT = 1;
    private static final int FOE = 2;
    private static final int LIVING = 3;
    private static final int LEADERS = 4;
    private static final int BORN = 5;
    private static final int LINKED = 6;
    private static final int DECIDED = 7;
    static final int HEAD = 8;

    /** By kind, how many of its name have entered. */
    private final int named;

    public final Unit hero;

    private final Unit[] all;

    /** The one enemy of a prototype that never has more. It spares such a fight the list. */
    private final @Nullable Unit only;

    private final boolean[] minions;
    /** By kind, the first kind with the same name. */
    private final int[] namesakes;

    Units(BoardLayout layout, Spec spec) {
        super(layout);
        named = more(layout, spec.enemies().size());
        all = new Unit[1 + capacity(spec)];
        Arrays.setAll(all, id -> new Unit(layout, spec, id));
        hero = all[Unit.HERO];
        only = all.length == 2 ? all[1] : null;
        List<String> names = spec.enemies().stream().map(Enemy::name).toList();
        namesakes = names.stream().mapToInt(names::indexOf).toArray();
        minions = new boolean[namesakes.length];
        for (int kind = 0; kind < minions.length; kind++) {
            minions[kind] = spec.enemies().get(kind).minion();
        }
    }

    /** The most enemies that can live at once in this prototype. */
    public static int mostAlive(Spec spec) {
        int own = spec.space().maxEnemies();
        return !spec.inPlay().has(Effect.Summon.class)
                ? spec.encounters().stream()
                        .mapToInt(encounter -> encounter.enemies().size())
                        .max()
                        .orElseThrow()
                : own > 0 ? own : MAX_ENEMIES;
    }

    /** With room for those that enter in a turn in place of those that fall in it. */
    private static int capacity(Spec spec) {
        return mostAlive(spec) + (spec.inPlay().has(Effect.Summon.class) ? MAX_ENEMIES : 0);
    }

    /** How many units there is room for, the hero included. */
    public int size() {
        return all.length;
    }

    public Unit unit(int id) {
        return all[id];
    }

    public void clearEnemies() {
        fill(0, HEAD, 0);
        fill(named, namesakes.length, 0);
    }

    /** Between the fights of a map. Whatever reads the enemy then finds one that has nothing. */
    public void empty() {
        clearEnemies();
        all[1].enter(0, 0);
        all[1].vanish();
        set(FRONT, 1);
        set(FOE, 1);
    }

    public boolean hasRoom() {
        return Long.bitCount(bits(LINKED)) < all.length - 1;
    }

    /** Lists a new enemy before another, or last if that is null. */
    public Unit enter(int kind, int hp, int maxHp, @Nullable Unit before) {
        Unit unit = all[Long.numberOfTrailingZeros(~(bits(LINKED) | 1))];
        set(LINKED, bits(LINKED) | 1L << unit.id);
        unit.enter(hp, maxHp);
        add(named + namesakes[kind], 1);
        unit.identify(kind, born(), get(named + namesakes[kind]));
        add(BORN, 1);
        add(LIVING, 1);
        add(LEADERS, minions[kind] ? 0 : 1);
        int next = before == null ? Unit.HERO : before.id;
        int previous = Unit.HERO;
        for (int id = get(FIRST); id != next; id = all[id].next()) {
            previous = id;
        }
        unit.setNext(next);
        link(previous, unit.id);
        findFront();
        return unit;
    }

    private void link(int previous, int next) {
        if (previous == Unit.HERO) {
            set(FIRST, next);
        } else {
            all[previous].setNext(next);
        }
    }

    /** It has died, or left. */
    public void remove(Unit unit) {
        unit.vanish();
        if (unit != hero) {
            add(LIVING, -1);
            add(LEADERS, minions[unit.kind()] ? 0 : -1);
            findFront();
        }
        if (unit == hero || get(LEADERS) == 0) {
            set(DECIDED, 1);
        }
    }

    private void findFront() {
        Unit first = first();
        if (first != null) {
            set(FRONT, first.id);
        }
    }

    /** Frees the places of the enemies that are gone. */
    public void sweep() {
        if (only != null) {
            return;
        }
        int previous = Unit.HERO;
        for (int id = get(FIRST); id != Unit.HERO; id = all[id].next()) {
            if (all[id].isGone()) {
                link(previous, all[id].next());
                set(LINKED, bits(LINKED) & ~(1L << id));
            } else {
                previous = id;
            }
        }
    }

    /** The first living enemy, or null. */
    public @Nullable Unit first() {
        return only == null ? livingFrom(get(FIRST)) : only.isAlive() ? only : null;
    }

    /** The next living enemy, or null. */
    public @Nullable Unit after(Unit enemy) {
        return only == null ? livingFrom(enemy.next()) : null;
    }

    private @Nullable Unit livingFrom(int start) {
        for (int id = start; id != Unit.HERO; id = all[id].next()) {
            if (all[id].isAlive()) {
                return all[id];
            }
        }
        return null;
    }

    /** The first living enemy; when there is none, the last that was. */
    public Unit front() {
        return only == null ? all[get(FRONT)] : only;
    }

    /** The one that {@link Aim#ENEMY} means. */
    public Unit foe() {
        return only == null ? all[get(FOE)] : only;
    }

    public void face(Unit enemy) {
        if (only == null) {
            set(FOE, enemy.id);
        }
    }

    public void faceFront() {
        if (only == null) {
            set(FOE, get(FRONT));
        }
    }

    /** The first of those with the least HP. */
    public Unit weakest() {
        Unit weakest = front();
        for (Unit enemy = first(); enemy != null; enemy = after(enemy)) {
            weakest = enemy.hp() < weakest.hp() || !weakest.isAlive() ? enemy : weakest;
        }
        return weakest;
    }

    /** Its place among the living, from 1. */
    public int position(Unit enemy) {
        int position = 1;
        for (int id = get(FIRST); id != enemy.id && id != Unit.HERO; id = all[id].next()) {
            position += all[id].isAlive() ? 1 : 0;
        }
        return position;
    }

    /** How many enemies are in the fight. */
    public int living() {
        return get(LIVING);
    }

    /** How many have entered it. */
    public int born() {
        return get(BORN);
    }

    /** Of all living enemies together. */
    public long hp() {
        long hp = 0;
        for (Unit enemy = first(); enemy != null; enemy = after(enemy)) {
            hp += enemy.hp();
        }
        return hp;
    }

    /** The fight goes on, with the hero in it. */
    public void reopen() {
        hero.setDying(false);
        set(DECIDED, 0);
    }

    public boolean isDecided() {
        return bits(DECIDED) != 0;
    }

    public boolean isWon() {
        return get(LEADERS) == 0 && !hero.isGone();
    }

    @Override
    int at() {
        return BoardLayout.UNITS;
    }
}
