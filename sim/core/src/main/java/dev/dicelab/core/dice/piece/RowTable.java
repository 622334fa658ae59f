package dev.dicelab.core.dice.piece;

import dev.dicelab.core.dice.notation.RowWeights;
import dev.dicelab.core.dice.notation.Trace;
import dev.dicelab.core.dice.odds.Fraction;
import dev.dicelab.core.dice.odds.OddsValue;
import dev.dicelab.core.random.Draws;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A {@code table} piece, or a plain list. */
record RowTable(String name, RowWeights table, List<String> texts, List<String> warnings) implements Rollable {
    @Override
    public Roll roll(Draws luck) {
        long rolled = 1 + luck.below(table.total());
        int row = table.row(rolled);
        return new Roll(
                name + " (rolled " + rolled + " of " + table.total() + "): " + texts.get(row),
                BigInteger.valueOf(rolled),
                List.of(new Trace.Shown(rolled, true)),
                OptionalInt.of(row),
                null);
    }

    @Override
    public Odds odds() {
        List<Odds.Row> rows = new ArrayList<>();
        long reached = 0;
        for (int row = 0; row < texts.size(); row++) {
            Fraction chance = table.fraction(row);
            long first = reached + 1;
            reached += chance.numerator().longValueExact();
            rows.add(new Odds.Row(
                    texts.get(row), first + (reached > first ? " to " + reached : ""), OddsValue.of(chance)));
        }
        return new Odds.OfTable(name, rows);
    }
}
