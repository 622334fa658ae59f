package dev.dicelab.lab.results;

import dev.dicelab.core.dice.notation.Trace;
import dev.dicelab.core.dice.odds.Fraction;
import dev.dicelab.core.dice.odds.OddsValue;
import dev.dicelab.core.dice.piece.Odds;
import dev.dicelab.core.dice.piece.Roll;
import dev.dicelab.core.dice.piece.Roller;
import dev.dicelab.core.settings.Setting;
import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** The JSON of {@code odds} and {@code roll}. The fields are a public contract: add, never rename. */
public final class DiceJson {
    private DiceJson() {}

    public static String odds(OddsResults results) {
        List<Integer> items = IntStream.range(0, results.items().size()).boxed().toList();
        return Json.envelope(
                results.version(),
                json -> json.text("command", results.command()),
                List.of(results),
                (json, all) -> json.text("kind", "odds")
                        .objects("items", items, index -> {
                            item(json, all.items().get(index));
                            json.line(
                                    "simulated",
                                    line -> sample(line, all.samples().get(index)));
                        })
                        .texts("warnings", all.warnings()));
    }

    private static void sample(Json json, OddsResults.Sample sample) {
        json.text("seed", OddsResults.SEED)
                .count("rolls", sample.rolls())
                .line("counts", line -> sample.counts().forEach((value, count) -> line.count(value.toString(), count)));
    }

    private static void item(Json json, Odds item) {
        json.text("name", item.name()).flag("exact", item.exact());
        if (item instanceof Odds.OfNumber number) {
            amount(json, "mean", "meanFraction", number.mean())
                    .number("standardDeviation", number.standardDeviation())
                    .line(
                            "percentiles",
                            line -> number.percentiles()
                                    .forEach((percent, value) -> line.count(percent.toString(), value)))
                    .figure("tail", number.tail(), false)
                    .flag("openBelow", number.openBelow())
                    .flag("openAbove", number.openAbove())
                    .lines(
                            "outcomes",
                            number.values(),
                            (line, value) -> chance(line.count("value", value.value()), value.chance())
                                    .figure("atLeast", value.atLeast(), number.exact())
                                    .figure("atMost", value.atMost(), number.exact()));
        } else if (item instanceof Odds.OfTable table) {
            rows(json, table.rows());
        } else if (item instanceof Odds.OfRule rule) {
            rows(json.text("pointer", rule.pointer()).count("dice", rule.dice()), rule.rows());
            amount(json, "noOutcome", "noOutcomeFraction", rule.noOutcome());
        }
    }

    private static void rows(Json json, List<Odds.Row> rows) {
        json.number("mean", Double.NaN)
                .lines(
                        "outcomes",
                        rows,
                        (line, row) -> chance(line.text("value", row.text()), row.chance())
                                .text("when", row.condition()));
    }

    private static Json chance(Json json, OddsValue chance) {
        return amount(json, "probability", "fraction", chance);
    }

    private static Json amount(Json json, String name, String fractionName, OddsValue amount) {
        Fraction fraction = amount.fraction();
        return json.figure(name, amount.value(), fraction != null)
                .text(fractionName, fraction == null ? null : fraction.text());
    }

    /** Writes the rolls as they are made, since there may be millions. */
    public static void rolls(
            Writer out,
            String seed,
            Roller.Generator generator,
            Roller roller,
            Iterator<Roll> rolls,
            List<String> warnings)
            throws IOException {
        Json.envelope(out, Results.productVersion(), List.of(roller), (json, used) -> {
            json.text("kind", "roll")
                    .text("seed", seed)
                    .text("rng", Setting.word(generator))
                    .lines("rolls", () -> rolls, DiceJson::roll)
                    .count("draws", used.draws());
            used.snapshot()
                    .ifPresent(now -> json.line(
                            "snapshot",
                            line -> line.text("seed", now.seed())
                                    .count("state", now.state())
                                    .count("draws", now.draws())));
            json.texts("warnings", warnings);
        });
    }

    private static void roll(Json json, Roll roll) {
        List<Trace.Shown> dice = roll.dice();
        json.text("text", roll.text())
                .count("total", roll.total())
                .counts("dice", dice.stream().map(Trace.Shown::face).toList());
        List<Integer> dropped = IntStream.range(0, dice.size())
                .filter(i -> !dice.get(i).counts())
                .boxed()
                .toList();
        if (!dropped.isEmpty()) {
            json.counts("dropped", dropped);
        }
        if (roll.pointer() != null) {
            json.text("pointer", roll.pointer());
        }
        roll.picked()
                .ifPresent(picked ->
                        json.number(roll.pointer() == null ? "row" : "outcome", picked < 0 ? Double.NaN : picked));
    }
}
