package dev.dicelab.core.dice.piece;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.dice.notation.Trace;
import dev.dicelab.core.dice.odds.OddsValue;
import dev.dicelab.core.dice.table.WrittenTable;
import dev.dicelab.core.random.Draws;
import java.util.List;
import java.util.OptionalInt;

/** A table whose row is picked by the total of some dice. Weights are ranges too, on one die as large as their sum. */
record RangeTable(String name, WrittenTable.Ranged table) implements Rollable {
    RangeTable(WrittenTable.Ranged table) {
        this(table.name(), table);
    }

    @Override
    public Rollable called(String label) {
        return new RangeTable(label, table);
    }

    @Override
    public Roll roll(Draws luck) {
        Trace trace = Trace.roll(table.notation(), luck);
        int row = requireNonNull(table.rowFrom().floorEntry(trace.total().longValueExact()))
                .getValue();
        return new Roll(
                name + " (rolled " + trace.total() + " " + table.rolledOn() + "): "
                        + table.rows().get(row).text(),
                trace.total(),
                trace.dice(),
                OptionalInt.of(row),
                null);
    }

    @Override
    public Odds odds() {
        return new Odds.OfTable(
                name,
                table.rows().stream()
                        .map(row -> new Odds.Row(row.text(), row.rolls(), OddsValue.of(row.chance())))
                        .toList());
    }

    @Override
    public List<String> warnings() {
        return table.warnings();
    }
}
