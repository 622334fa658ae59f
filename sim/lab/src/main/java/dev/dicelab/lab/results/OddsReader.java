package dev.dicelab.lab.results;

import dev.dicelab.core.dice.odds.Fraction;
import dev.dicelab.core.dice.odds.OddsValue;
import dev.dicelab.core.dice.piece.Odds;
import java.math.BigInteger;
import java.util.List;

/** Reads what {@link DiceJson#odds} writes. */
final class OddsReader {
    private OddsReader() {}

    static OddsResults read(Stored root) {
        Stored odds = root.list("experiments", experiment -> experiment).get(0);
        return new OddsResults(
                root.text("version"),
                root.text("command"),
                odds.list("items", OddsReader::item),
                odds.list(
                        "items",
                        item -> new OddsResults.Sample(
                                item.get("simulated").count("rolls"),
                                item.get("simulated").counts("counts", Long::valueOf))),
                odds.texts("warnings"));
    }

    private static Odds item(Stored item) {
        if (item.has("percentiles")) {
            return new Odds.OfNumber(
                    item.text("name"),
                    item.flag("exact"),
                    item.list(
                            "outcomes",
                            value -> new Odds.Value(
                                    value.count("value"),
                                    amount(value, "probability", "fraction"),
                                    value.number("atLeast"),
                                    value.number("atMost"))),
                    amount(item, "mean", "meanFraction"),
                    item.number("standardDeviation"),
                    item.counts("percentiles", Integer::valueOf),
                    item.number("tail"),
                    item.flag("openBelow"),
                    item.flag("openAbove"));
        }
        List<Odds.Row> rows = item.list(
                "outcomes",
                row -> new Odds.Row(row.text("value"), row.text("when"), amount(row, "probability", "fraction")));
        return item.has("pointer")
                ? new Odds.OfRule(
                        item.text("name"),
                        item.flag("exact"),
                        item.text("pointer"),
                        item.integer("dice"),
                        rows,
                        amount(item, "noOutcome", "noOutcomeFraction"))
                : new Odds.OfTable(item.text("name"), rows);
    }

    private static OddsValue amount(Stored owner, String key, String fractionKey) {
        if (!owner.has(fractionKey)) {
            return OddsValue.rounded(owner.number(key));
        }
        String[] parts = owner.text(fractionKey).split("/", -1);
        Fraction fraction = new Fraction(new BigInteger(parts[0]), new BigInteger(parts[1]));
        return new OddsValue(fraction.value(), fraction);
    }
}
