package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.learn.Sign;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hero and the enemies. An enemy is known by its kind, so that it keeps its signs when one before it falls. */
final class UnitSigns {
    /** Further enemies of one kind are added to the last. */
    private static final int MOST_OF_A_KIND = 4;

    private final Board board;
    private final Status[] statuses;
    private final int[] columns;
    private final int tallies;
    private final Place hero;

    /** By kind, then by order among the living of that kind. */
    private final Place[][] enemies;

    private final int[] met;
    private final boolean crowds;
    private final int allHp;
    private final float mostHp;

    /** The columns of the relics, and where their signs begin. */
    private final int[] relics;

    private final int firstRelic;

    /** Where one unit's signs begin: HP, Block, statuses and tallies; and for an enemy those of its moves. */
    private record Place(int at, float mostHp, int moves, int intents) {}

    UnitSigns(Board board, SignList list) {
        Spec spec = board.spec;
        this.board = board;
        statuses = spec.statusesInPlay()
                .filter(status -> status.quantity().isStacks())
                .toArray(Status[]::new);
        columns = Stream.of(statuses)
                .mapToInt(status -> status.quantity().column())
                .toArray();
        tallies = spec.space().tallies();
        hero = new Place(holdings("hero", list), spec.hero().health().highestMax(), 0, 0);
        enemies = new Place[spec.enemies().size()][];
        met = new int[enemies.length];
        for (int kind : spec.inPlay().enemies()) {
            enemies[kind] = IntStream.rangeClosed(1, mostAlive(spec, kind))
                    .mapToObj(nth -> enemy(spec.enemies().get(kind), nth, list))
                    .toArray(Place[]::new);
        }
        crowds = spec.hasCrowds() || spec.isRun();
        allHp = list.add("enemies.hp", Sign.Scale.SHARE);
        mostHp = (float) spec.hp(Health::highestMax).max().orElseThrow();
        relics = spec.statusesInPlay()
                .filter(status -> status.source() == Status.Source.RELIC)
                .mapToInt(status -> status.quantity().column())
                .toArray();
        firstRelic = list.several(
                relics.length, i -> "hero." + spec.quantities().get(relics[i]).word());
    }

    private static int mostAlive(Spec spec, int kind) {
        int most = spec.inPlay().has(Effect.Summon.class)
                ? Units.mostAlive(spec)
                : spec.encounters().stream()
                        .mapToInt(encounter -> Collections.frequency(encounter.enemies(), kind))
                        .max()
                        .orElseThrow();
        return Math.max(1, Math.min(MOST_OF_A_KIND, most));
    }

    private int holdings(String unit, SignList list) {
        int at = list.add(unit + ".hp", Sign.Scale.SHARE);
        list.count(unit + ".block");
        Stream.of(statuses)
                .forEach(status -> list.count(unit + "." + status.quantity().word()));
        IntStream.range(0, tallies).forEach(tally -> list.count(unit + ".usedInFight" + tally));
        list.several(tallies, tally -> unit + ".usedInTurn" + tally);
        return at;
    }

    private Place enemy(Enemy kind, int nth, SignList list) {
        String unit = kind.name() + nth;
        int at = holdings(unit, list);
        int moves = list.plain(unit + ".alive");
        list.count(unit + ".phase");
        list.count(unit + ".streak");
        for (String when : List.of(".shows", ".last", ".before")) {
            list.several(kind.intents().size(), intent -> unit + when + (intent + 1));
        }
        return new Place(at, kind.health().highestMax(), moves, kind.intents().size());
    }

    void write(float[] signs, boolean midTurn) {
        hold(signs, hero, board.hero, midTurn);
        for (int i = 0; i < relics.length; i++) {
            signs[firstRelic + i] = board.hero.has(relics[i]);
        }
        Arrays.fill(met, 0);
        for (Unit enemy = board.units.first(); enemy != null; enemy = board.units.after(enemy)) {
            Place[] places = enemies[enemy.kind()];
            Place place = places[Math.min(places.length - 1, met[enemy.kind()]++)];
            hold(signs, place, enemy, midTurn);
            signs[place.moves()] += 1;
            signs[place.moves() + 1] = enemy.phase();
            signs[place.moves() + 2] = Math.max(0, enemy.streak() - 1);
            flag(signs, place, 0, midTurn || enemy.isForced() ? enemy.intent() : Unit.NO_INTENT);
            flag(signs, place, 1, enemy.last());
            flag(signs, place, 2, enemy.before());
        }
        signs[allHp] = crowds ? (float) board.units.hp() / mostHp : 0;
    }

    private static void flag(float[] signs, Place place, int when, int intent) {
        if (intent != Unit.NO_INTENT) {
            signs[place.moves() + 3 + when * place.intents() + intent] = 1;
        }
    }

    private void hold(float[] signs, Place place, Unit unit, boolean midTurn) {
        int at = place.at();
        signs[at++] += unit.hp() / place.mostHp();
        signs[at++] += unit.block();
        for (int column : columns) {
            signs[at++] += unit.has(column);
        }
        for (int tally = 0; tally < tallies; tally++) {
            signs[at + tally] += unit.inFight(tally);
            signs[at + tallies + tally] += midTurn && unit.inTurn(tally) > 0 ? 1 : 0;
        }
    }
}
