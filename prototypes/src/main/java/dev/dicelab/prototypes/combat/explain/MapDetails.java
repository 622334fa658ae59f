package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.detail.Playout;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Events;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Follows runs over a map, and notes how each floor, room and encounter went. */
final class MapDetails implements Watcher {
    private static final int FLOORS = 0;
    private static final int ENCOUNTERS = 1;
    private static final int ROOMS = 2;
    private static final int OFFERS = 3;

    // An encounter's sums in one run.
    private static final int MET = 0;
    private static final int HP_LOST = 1;
    private static final int TURNS = 2;
    private static final int DEATHS = 3;
    private static final int HP_BEFORE = 4;

    private final Spec spec;
    private final Notes notes;
    private final int first;
    private final OfferDetails offers;
    private final long[][] sums;

    /** By room, in this run. */
    private final long[] doors;

    private final long[] entries;
    private int cleared;
    private int hpBefore;
    private int turns;

    /** Its tables are numbered from {@code firstTable}. */
    MapDetails(Spec spec, Notes notes, Playout playout, int firstTable) {
        this.spec = spec;
        this.notes = notes;
        first = firstTable;
        offers = new OfferDetails(spec, notes, playout, firstTable + OFFERS);
        sums = new long[spec.encounters().size()][HP_BEFORE + 1];
        doors = new long[spec.map().rooms().size()];
        entries = doors.clone();
    }

    static List<DetailTable> tables(Spec spec) {
        Metric before = DetailTable.ratio("hpBefore", "HP before");
        List<DetailTable> tables = new ArrayList<>(List.of(
                new DetailTable(
                                "floors",
                                "By floor. Survival is of all runs, ended here is of those that reach it, and the rest is after it",
                                "Floor",
                                row -> Integer.toString(row + 1),
                                List.of(
                                        DetailTable.rate("survival", "Survival").asHeadline(),
                                        DetailTable.rate("lossRate", "Ended here")
                                                .asHeadline(),
                                        DetailTable.mean("hp", "HP").asHeadline(),
                                        DetailTable.mean("gold", "Gold").asHeadline(),
                                        DetailTable.mean("deckSize", "Deck").asHeadline()))
                        .plotted("Difficulty: runs that end on each floor", "Runs that end here", "lossRate")
                        .plotted("HP after each floor", "HP", "hp"),
                new DetailTable(
                                "encounters",
                                "Encounters, for each time that one is fought. Deaths include timeouts",
                                "Encounter",
                                row -> spec.encounters().get(row).name(),
                                List.of(
                                        DetailTable.rate("metRate", "Runs that meet it"),
                                        Metric.ratio("hpLost", "HP lost", 0, 1)
                                                .within(Range.ANY)
                                                .asHeadline(),
                                        DetailTable.ratio("turns", "Turns").asHeadline(),
                                        Metric.rateAmong("deathRate", "Deaths", 0, 1)
                                                .asHeadline(),
                                        spec.run().only() == null ? before : before.asHeadline()))
                        .plotted("HP lost in each encounter", "HP", "hpLost"),
                new DetailTable(
                        "rooms",
                        "Rooms, per run",
                        "Room",
                        row -> roomName(spec.map(), row),
                        List.of(DetailTable.mean("offered", "Doors found"), DetailTable.mean("entered", "Entered")))));
        tables.addAll(OfferDetails.tables(spec));
        return tables;
    }

    private static String roomName(RunMap map, int index) {
        RunMap.Room room = map.rooms().get(index);
        return map.rooms().stream()
                                .filter(other -> other.name().equals(room.name()))
                                .count()
                        > 1
                ? room.name() + " (" + room.path() + ")"
                : room.name();
    }

    @Override
    public void began(long gameIndex) {
        offers.began(gameIndex);
    }

    @Override
    public void on(int event, int one, int two, int three) {
        switch (event) {
            case Events.DOOR -> doors[one]++;
            case Events.ROOM -> entries[two]++;
            case Events.FIGHT_START -> hpBefore = two;
            case Events.TURN_END -> turns = one;
            case Events.FIGHT_END -> {
                sums[one][MET]++;
                sums[one][HP_LOST] += hpBefore - three;
                sums[one][TURNS] += turns;
                sums[one][DEATHS] += 1 - two;
                sums[one][HP_BEFORE] += hpBefore;
            }
            case Events.FLOOR_END -> {
                notes.add(first + FLOORS, cleared, 2, one);
                notes.add(first + FLOORS, cleared, 3, two);
                notes.add(first + FLOORS, cleared++, 4, three);
            }
            default -> offers.on(event, one, two, three);
        }
    }

    @Override
    public void chose(GameState state, int action) {
        offers.chose(state, action);
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        boolean whole = spec.run().only() == null;
        for (int encounter = 0; encounter < sums.length; encounter++) {
            long[] own = sums[encounter];
            if (whole || own[MET] > 0) {
                notes.add(first + ENCOUNTERS, encounter, MET, Math.min(1, own[MET]));
            }
            for (int column = HP_LOST; own[MET] > 0 && column < own.length; column++) {
                notes.add(first + ENCOUNTERS, encounter, column, own[column], own[MET]);
            }
            Arrays.fill(own, 0);
        }
        if (whole) {
            noteWay();
            offers.finished(state, gameIndex);
        }
    }

    private void noteWay() {
        for (int floor = 0; floor < spec.floors(); floor++) {
            notes.add(first + FLOORS, floor, 0, floor < cleared ? 1 : 0);
            if (floor <= cleared) {
                notes.add(first + FLOORS, floor, 1, floor == cleared ? 1 : 0);
            }
        }
        for (int room = 0; room < doors.length; room++) {
            notes.add(first + ROOMS, room, 0, doors[room]);
            notes.add(first + ROOMS, room, 1, entries[room]);
        }
        Arrays.fill(doors, 0);
        Arrays.fill(entries, 0);
        cleared = 0;
    }
}
