package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What a player who knows the game knows of a room before entering it, and of how hard a fight is. */
final class RoomFacts {
    enum Fact {
        DANGER("danger", "The mean HP of its enemies, against that of the act's usual fight; 0 if it has no fight."),
        HEALS("heals", "Whether it, or one of its own choices, heals."),
        UPGRADES("upgrades", "The same for upgrading or removing a card."),
        FACES("faces", "The same for changing a die."),
        RELICS("relics", "Whether its rewards can be relics or equipment."),
        SELLS("sells", "Whether it sells anything."),
        EVENTS("events", "Whether it has an event.");

        static final List<Fact> ALL = List.of(values());

        final String word;
        final String meaning;

        Fact(String word, String meaning) {
            this.word = word;
            this.meaning = meaning;
        }

        @SuppressWarnings("EnumOrdinal") // It is never stored.
        int index() {
            return ordinal();
        }
    }

    private final Board board;

    /** By room. Its danger is still in HP. */
    private final double[][] facts;

    private final double[] encounterHp;

    /** By floor, the HP of a usual fight in its act. */
    private final double[] usualHp;

    RoomFacts(Board board) {
        Spec spec = board.spec;
        this.board = board;
        encounterHp = spec.hp(Health::mean).toArray();
        usualHp = new double[spec.floors()];
        if (spec.hasMap()) {
            Map<Integer, Double> byAct = new HashMap<>();
            Arrays.setAll(
                    usualHp,
                    floor ->
                            byAct.computeIfAbsent(spec.map().floors().get(floor).act(), act -> usualHp(spec, act)));
            facts = spec.map().rooms().stream()
                    .map(room -> Fact.ALL.stream()
                            .mapToDouble(fact -> workOut(spec, room, fact))
                            .toArray())
                    .toArray(double[][]::new);
        } else {
            Arrays.fill(usualHp, DoubleStream.of(encounterHp).average().orElseThrow());
            facts = new double[0][];
        }
    }

    /** The median over the doors, so that a change to the boss does not change how any other fight looks. */
    private static double usualHp(Spec spec, int act) {
        RunMap map = spec.map();
        SortedMap<Double, Double> shares = new TreeMap<>();
        map.floors().stream().filter(floor -> floor.act() == act).forEach(floor -> {
            double all = floor.doors().stream().mapToDouble(RunMap.Door::weight).sum();
            floor.doors()
                    .forEach(door ->
                            shares.merge(spec.enemyHp(map.rooms().get(door.room())), door.weight() / all, Double::sum));
        });
        shares.remove(0.0);
        double left = shares.values().stream().mapToDouble(share -> share).sum() / 2;
        for (Map.Entry<Double, Double> hp : shares.entrySet()) {
            left -= hp.getValue();
            if (left <= 0) {
                return hp.getKey();
            }
        }
        return 1;
    }

    private static double workOut(Spec spec, RunMap.Room room, Fact fact) {
        List<Reward> rewards = spec.run().rewards();
        Stream<Effects> own = Stream.concat(
                Stream.of(room.effects()),
                room.choices().stream().map(choice -> rewards.get(choice).effects()));
        boolean holds = switch (fact) {
            case DANGER -> false;
            case HEALS -> own.anyMatch(effects -> effects.prints(Quantity.HP));
            case UPGRADES ->
                own.flatMap(Effects::all)
                        .anyMatch(effect ->
                                effect instanceof Effect.Ask ask && !ask.chore().isOnDice());
            case FACES ->
                own.flatMap(Effects::all)
                        .anyMatch(effect -> effect instanceof Effect.OnDice
                                || (effect instanceof Effect.Ask ask
                                        && ask.chore().isOnDice()));
            case RELICS ->
                room.rewards().stream()
                        .flatMap(shelf -> shelf.rewards().stream())
                        .anyMatch(reward -> rewards.get(reward).kind().isUnique());
            case SELLS -> room.wares() > 0;
            case EVENTS -> !room.events().isEmpty();
        };
        return fact == Fact.DANGER ? spec.enemyHp(room) : holds ? 1 : 0;
    }

    double of(int room, Fact fact) {
        return facts[room][fact.index()] / (fact == Fact.DANGER ? usualHp[board.progress.floor()] : 1);
    }

    /** Of the fight that is on. */
    double danger() {
        return board.spec.hasMap() && board.isBetween()
                ? 0
                : encounterHp[board.progress.encounter()] / usualHp[board.progress.floor()];
    }
}
