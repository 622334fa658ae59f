package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Yardstick;
import dev.dicelab.lab.cell.Cell;

/** Finds the yardstick that suits a build. */
public record Calibration(Build build, int practice, long seed) implements Bout<Yardstick> {
    @Override
    public long cost() {
        return Yardstick.games(practice);
    }

    @Override
    public Class<Yardstick> answer() {
        return Yardstick.class;
    }

    @Override
    public Yardstick play(Cell cell) {
        return Yardstick.of(((Drafted) cell.moves()).with(build), practice, seed);
    }
}
