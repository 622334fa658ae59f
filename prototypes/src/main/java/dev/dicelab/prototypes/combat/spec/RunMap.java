package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.game.Rule;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The floors of a run, through all its acts, and the rooms that they lead to.
 *
 * @param roomNames those of all rooms in the file, whether or not a run can enter them
 * @param choiceWords what the choices of rooms answer to, even those that are switched off
 * @param offers those that effects make, by their {@code id}
 * @param belt the most potions that the hero can carry
 * @param mostFights on any one path
 */
public record RunMap(
        List<Floor> floors,
        List<Room> rooms,
        List<String> roomNames,
        List<String> choiceWords,
        List<Scene> events,
        List<Reward.Shelf> offers,
        int belt,
        int mostFights,
        List<Rule> rules) {
    public static final int MAX_FLOORS = 200;
    public static final int MAX_ROOMS = 100;

    /**
     * One step of the way.
     *
     * @param act from 0
     * @param effects those of its act, if it is that act's first floor
     * @param draw how many of its doors a run finds, or 0 for all
     */
    public record Floor(int act, Effects effects, List<Door> doors, int draw) {}

    /** Its weight is above 0. */
    public record Door(int room, int weight) {}

    /**
     * What happens on a floor, in the order of these parts. Any may be empty.
     *
     * @param encounters of which one is fought
     * @param events of which one is answered
     * @param choices among the {@link RunPlan#rewards}, as are the services
     * @param next the names of the rooms that can follow it; empty for any
     */
    public record Room(
            String name,
            String path,
            List<Integer> encounters,
            Effects effects,
            List<Reward.Shelf> rewards,
            List<Integer> events,
            List<Integer> choices,
            List<Reward.Shelf> stock,
            List<Integer> services,
            Set<String> next) {

        public boolean leadsTo(Room other) {
            return next.isEmpty() || next.contains(other.name);
        }

        /** How many things it can have for sale. */
        public int wares() {
            return stock.stream().mapToInt(Reward.Shelf::count).sum() + services.size();
        }
    }

    /** An event, with its answers among the {@link RunPlan#rewards}. */
    public record Scene(String name, List<Integer> choices) {}

    /** The most rewards that can lie before the player at once. */
    public int longestOffer() {
        return Stream.of(
                        offers.stream().map(Reward.Shelf::count),
                        rooms.stream().flatMap(room -> room.rewards().stream()).map(Reward.Shelf::count),
                        rooms.stream().map(room -> room.choices().size()),
                        events.stream().map(event -> event.choices().size()))
                .flatMap(Function.identity())
                .reduce(0, Math::max);
    }

    public int longestStock() {
        return rooms.stream().mapToInt(Room::wares).max().orElse(0);
    }

    /** The mean of a figure of the rooms behind a floor's doors, by their weights. */
    public double mean(Floor floor, ToDoubleFunction<Room> figure) {
        return floor.doors().stream()
                        .mapToDouble(door -> door.weight() * figure.applyAsDouble(rooms.get(door.room())))
                        .sum()
                / floor.doors().stream().mapToDouble(Door::weight).sum();
    }
}
