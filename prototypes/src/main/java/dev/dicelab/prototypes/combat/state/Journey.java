package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.RunMap;

/** Where on the map the hero is, and what waits to be settled there. */
public final class Journey extends Part {
    public static final int NO_ROOM = -1;

    /** The most offers that effects can have waiting. */
    public static final int MAX_DUE = 20;

    private static final int BETWEEN = 0;
    private static final int ROOM = 1;
    private static final int STEP = 2;
    private static final int MUST_PICK = 3;
    private static final int REMOVALS = 4;
    private static final int OWED = 5;
    private static final int MET = OWED + Effect.Chore.ALL.size();

    public final Listing doors;
    public final Listing stock;

    /** The offers that effects have made, by their {@code id}. */
    public final Listing due;

    public final Luck luck;
    private final int at;

    /** By room, where the marks of its encounters begin. Those of its events follow them. */
    private final int[] marks;

    Journey(BoardLayout layout, RunMap map) {
        super(layout);
        marks = new int[map.rooms().size() + 1];
        marks[0] = MET;
        for (int room = 0; room < map.rooms().size(); room++) {
            marks[room + 1] = marks[room]
                    + map.rooms().get(room).encounters().size()
                    + map.rooms().get(room).events().size();
        }
        at = layout.take(marks[map.rooms().size()]);
        doors = new Listing(layout, map.rooms().size());
        stock = new Listing(layout, map.longestStock());
        due = new Listing(layout, MAX_DUE);
        luck = new Luck(layout, "map");
    }

    public void start() {
        fill(0, marks[marks.length - 1], 0);
        set(ROOM, NO_ROOM);
        doors.clear();
        stock.clear();
        due.clear();
    }

    public boolean isBetween() {
        return get(BETWEEN) != 0;
    }

    public void setBetween(boolean between) {
        set(BETWEEN, between ? 1 : 0);
    }

    /** The one that the hero is in, or has just left. */
    public int room() {
        return get(ROOM);
    }

    public void enter(int room) {
        set(ROOM, room);
        doors.clear();
    }

    /** What comes next on this floor. */
    public int step() {
        return get(STEP);
    }

    public void goTo(int step) {
        set(STEP, step);
    }

    /** Whether the offer is a question, which cannot be skipped. */
    public boolean mustPick() {
        return get(MUST_PICK) != 0;
    }

    public void setMustPick(boolean must) {
        set(MUST_PICK, must ? 1 : 0);
    }

    public int removals() {
        return get(REMOVALS);
    }

    public void countRemoval() {
        add(REMOVALS, 1);
    }

    public int owed(Effect.Chore chore) {
        return get(OWED + chore.index());
    }

    public void setOwed(Effect.Chore chore, int count) {
        set(OWED + chore.index(), count);
    }

    /** Of the present room's encounters and then its events, by position. */
    public boolean hasMet(int position) {
        return get(marks[room()] + position) != 0;
    }

    public void setMet(int from, int count, boolean met) {
        fill(marks[room()] + from, count, met ? 1 : 0);
    }

    @Override
    int at() {
        return at;
    }
}
