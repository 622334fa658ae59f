package dev.dicelab.prototypes.combat.run;

import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.random.SplitMix;
import dev.dicelab.prototypes.combat.engine.EffectRunner;
import dev.dicelab.prototypes.combat.play.MapMoves;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Journey;
import dev.dicelab.prototypes.combat.state.RunProgress;
import java.util.List;
import java.util.stream.Stream;

/** The way over a map: on each floor the doors, and then each part of the room that was chosen. */
public final class MapFlow {
    // The steps of a floor, in their order. A room's rewards take one each, from the last of these on.
    private static final int ARRIVE = 0;
    private static final int DOORS = 1;
    public static final int ENTER = 2;
    private static final int FIGHT = 3;
    private static final int EFFECTS = 4;
    private static final int EVENT = 5;
    private static final int CHOICES = 6;
    private static final int SHOP = 7;
    public static final int LEAVE = 8;
    public static final int REWARDS = 9;

    /** Each moment of a floor has luck of its own, so that what was rolled in one does not shift the next. */
    private static final long MOMENTS = Seeds.of("moments");

    /** Where the way has come to. */
    public enum Stop {
        DECISION,
        FIGHT,
        WON,
        LOST
    }

    private final Board board;
    private final RunMap map;
    private final RunProgress progress;
    private final Journey journey;
    private final EffectRunner runner;
    private final RunFlow flow;
    private final MapMoves moves;

    // The names of the luck of each room, encounter and event.
    private final long[] roomNames;
    private final long[] encounterNames;
    private final long[] eventNames;

    public MapFlow(Board board, EffectRunner runner, RunFlow flow, MapMoves moves) {
        this.board = board;
        this.runner = runner;
        this.flow = flow;
        this.moves = moves;
        map = board.spec.map();
        progress = board.progress;
        journey = board.journey();
        roomNames = hashed(map.rooms().stream().map(RunMap.Room::name));
        encounterNames = hashed(board.spec.encounters().stream().map(Spec.Encounter::name));
        eventNames = hashed(map.events().stream().map(RunMap.Scene::name));
    }

    private static long[] hashed(Stream<String> names) {
        return names.mapToLong(Seeds::of).toArray();
    }

    /** Before the first floor. */
    public void start() {
        journey.start();
        rest();
    }

    /** Leaves a fight that has been won. */
    public void leaveFight() {
        flow.carryOver();
        rest();
        reseed(FIGHT);
        runner.triggers.to(Cue.FIGHT_WON, board.hero);
    }

    private void rest() {
        flow.clearTable();
        board.units.empty();
        journey.setBetween(true);
    }

    /** Plays on as far as it can without the player. */
    public Stop proceed() {
        while (!board.hero.isGone()) {
            if (moves.ask()) {
                return Stop.DECISION;
            }
            if (journey.due.size() > 0) {
                Reward.Shelf shelf = map.offers().get(journey.due.item(0));
                journey.due.remove(0);
                offer(shelf, runner.chance.seed(1));
            } else if (journey.step() == FIGHT && !room().encounters().isEmpty()) {
                layFight();
                return Stop.FIGHT;
            } else if (journey.step() == LEAVE
                    && progress.floor() + 1 == map.floors().size()) {
                leave();
                return Stop.WON;
            } else {
                step(journey.step());
            }
        }
        return Stop.LOST;
    }

    private RunMap.Room room() {
        return map.rooms().get(journey.room());
    }

    private long seed(int moment) {
        return SplitMix.draw(progress.fightSeed() ^ MOMENTS, moment);
    }

    private void reseed(int moment) {
        board.heroLuck.start(seed(moment));
    }

    private void step(int step) {
        reseed(step);
        journey.goTo(step + 1);
        switch (step) {
            case ARRIVE -> {
                board.hero.clearTurnTallies();
                fire(map.floors().get(progress.floor()).effects());
            }
            case DOORS -> openDoors();
            case ENTER -> {
                board.events.tell(Events.ROOM, progress.floor(), journey.room(), 0);
                runner.triggers.to(Cue.FLOOR, board.hero);
            }
            case FIGHT -> {}
            case EFFECTS -> {
                fire(room().effects());
                journey.goTo(afterRewards(0));
            }
            case EVENT -> meetEvent();
            case CHOICES -> ask(room().choices(), CHOICES);
            case SHOP -> openShop();
            case LEAVE -> {
                leave();
                progress.nextFloor();
                journey.goTo(ARRIVE);
            }
            default -> {
                offer(room().rewards().get(step - REWARDS), seed(REWARDS));
                journey.goTo(afterRewards(step - REWARDS + 1));
            }
        }
        skipEmptySteps();
    }

    private int afterRewards(int count) {
        return count < room().rewards().size() ? REWARDS + count : EVENT;
    }

    /** So that the step says whether anything more is to come in the room. */
    private void skipEmptySteps() {
        while (isEmpty(journey.step())) {
            journey.goTo(journey.step() + 1);
        }
    }

    private boolean isEmpty(int step) {
        return switch (step) {
            case EVENT -> room().events().isEmpty();
            case CHOICES -> room().choices().isEmpty();
            case SHOP -> room().stock().isEmpty() && room().services().isEmpty();
            default -> false;
        };
    }

    private void fire(Effects effects) {
        runner.fire(effects, Card.SINGLE, board.hero, Cause.REWARD);
    }

    private void leave() {
        board.events.tell(Events.FLOOR_END, board.hero.hp(), board.gold(), board.deck.ownedSize());
    }

    /** One door is no choice. */
    private void openDoors() {
        RunMap.Floor floor = map.floors().get(progress.floor());
        int room = nextDoor(floor);
        while (room != Journey.NO_ROOM) {
            journey.doors.append(room, 0);
            board.events.tell(Events.DOOR, room, 0, 0);
            room = journey.doors.size() == floor.draw() ? Journey.NO_ROOM : nextDoor(floor);
        }
        if (journey.doors.size() == 1) {
            journey.enter(journey.doors.item(0));
        }
    }

    /**
     * As written, or by a race in which each room's time is exponential at the rate of its weight (Efraimidis and
     * Spirakis, 2006). A change to one weight then leaves the order of the other rooms as it was.
     */
    private int nextDoor(RunMap.Floor floor) {
        int first = Journey.NO_ROOM;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < floor.doors().size(); i++) {
            RunMap.Door door = floor.doors().get(i);
            if (journey.doors.find(door.room()) < 0
                    && (journey.room() == Journey.NO_ROOM
                            || room().leadsTo(map.rooms().get(door.room())))) {
                double luck = (double) ((SplitMix.key(seed(DOORS), roomNames[door.room()]) >>> 11) + 1) * 0x1p-53;
                double time = floor.draw() == 0 ? i : -StrictMath.log(luck) / door.weight();
                first = time < least ? door.room() : first;
                least = Math.min(least, time);
            }
        }
        return first;
    }

    private void layFight() {
        journey.goTo(EFFECTS);
        journey.setBetween(false);
        progress.setEncounter(drawFresh(room().encounters(), 0, encounterNames, seed(FIGHT)));
        board.dice.remember();
        flow.layTable();
    }

    /** One that the room has not had yet, or any once it has had them all. The lowest of draws by name wins. */
    private int drawFresh(List<Integer> pool, int firstMark, long[] names, long seed) {
        int lowest = -1;
        for (int i = 0; i < pool.size(); i++) {
            if (!journey.hasMet(firstMark + i)
                    && (lowest < 0
                            || SplitMix.key(seed, names[pool.get(i)]) < SplitMix.key(seed, names[pool.get(lowest)]))) {
                lowest = i;
            }
        }
        if (lowest < 0) {
            journey.setMet(firstMark, pool.size(), false);
            return drawFresh(pool, firstMark, names, seed);
        }
        journey.setMet(firstMark + lowest, 1, true);
        return pool.get(lowest);
    }

    private void meetEvent() {
        int event = drawFresh(room().events(), room().encounters().size(), eventNames, seed(EVENT));
        board.events.tell(Events.EVENT, event, 0, 0);
        ask(map.events().get(event).choices(), EVENT);
    }

    private void ask(List<Integer> choices, int moment) {
        runner.spoils.lay(choices, seed(moment), progress.offer);
        announce(true);
    }

    private void offer(Reward.Shelf shelf, long seed) {
        runner.spoils.lay(shelf, seed, progress.offer, false);
        announce(false);
    }

    private void announce(boolean mustPick) {
        journey.setMustPick(mustPick);
        for (int i = 0; i < progress.offer.size(); i++) {
            if (runner.spoils.canTake(progress.offer, i)) {
                board.events.tell(Events.OFFER, progress.offer.item(i), 0, 0);
            }
        }
    }

    private void openShop() {
        for (int i = 0; i < room().stock().size(); i++) {
            runner.spoils.lay(room().stock().get(i), seed(SHOP), journey.stock, true);
        }
        runner.spoils.lay(room().services(), seed(SHOP), journey.stock);
        for (int i = 0; i < journey.stock.size(); i++) {
            board.events.tell(Events.STOCK, journey.stock.item(i), journey.stock.price(i), 0);
        }
    }
}
