package dev.dicelab.prototypes.combat.hunt;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.View;
import dev.dicelab.core.hunt.Gauges;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.stream.Stream;

/**
 * Reads a fight for a hunt.
 *
 * @param lasts how many fights the hero's HP has to last for
 */
public record FightGauges(Spec spec, double lasts) implements Gauges {
    /** On a map: its usual number of fights. Where a room or a choice heals, the hero is taken to get all HP back once. */
    public static double lasts(Spec spec) {
        RunMap map = spec.map();
        double fights = map.floors().stream()
                .mapToDouble(floor ->
                        map.mean(floor, room -> Math.min(1, room.encounters().size())))
                .sum();
        boolean heals = Stream.concat(
                        map.rooms().stream().map(RunMap.Room::effects),
                        spec.run().rewards().stream().map(Reward::effects))
                .anyMatch(effects -> effects.prints(Quantity.HP));
        return spec.run().keepsHp() ? Math.max(1, heals ? fights / 2 : fights) : 1;
    }

    @Override
    public void spar(GameState state, long seed, int turns) {
        ((Fight) state).start(seed, Math.floorMod(seed, spec.encounters().size()), turns);
    }

    @Override
    public void harden(GameState imagined) {
        Units units = ((Fight) imagined).board.units;
        for (Unit enemy = units.first(); enemy != null; enemy = units.after(enemy)) {
            enemy.harden();
        }
    }

    @Override
    public int fight(View view) {
        return ((Fight) view).board.progress.encounter();
    }

    @Override
    public String fightName(int fight) {
        return spec.hasMap() ? spec.encounters().get(fight).name() : "fight " + (fight + 1);
    }

    @Override
    public int turn(View view) {
        return ((Fight) view).turn.number();
    }

    @Override
    public int movesMade(View view) {
        return ((Fight) view).turn.actions();
    }

    @Override
    public long dealt(View view) {
        return ((Fight) view).board.progress.damage();
    }

    @Override
    public long lost(View view) {
        Board board = ((Fight) view).board;
        return (long) board.progress.hpGiven() - board.hero.hp();
    }

    @Override
    public int mostTurns() {
        return spec.maxTurns();
    }

    @Override
    public double heroHp() {
        return spec.hero().health().mean() / lasts;
    }
}
