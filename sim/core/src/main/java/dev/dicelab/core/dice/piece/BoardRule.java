package dev.dicelab.core.dice.piece;

import dev.dicelab.core.dice.notation.RollRule;
import dev.dicelab.core.dice.notation.Trace;
import dev.dicelab.core.dice.odds.OddsValue;
import dev.dicelab.core.random.Draws;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A roll rule, as found in a file.
 *
 * @param outcomes what each outcome is called
 */
record BoardRule(String name, String pointer, String location, RollRule rule, List<String> outcomes)
        implements Rollable {
    @Override
    public Rollable called(String label) {
        return new BoardRule(label, pointer, location, rule, outcomes);
    }

    @Override
    public Roll roll(Draws luck) {
        Trace trace = Trace.roll(rule.notation(), luck);
        int outcome = rule.outcome(trace);
        String result = outcomes.isEmpty()
                ? ""
                : ", " + (outcome == RollRule.NO_OUTCOME ? "no outcome" : outcomes.get(outcome));
        return new Roll(
                name + ", " + rule.dice() + "d" + RollRule.SIDES + ": " + trace.text() + " = " + trace.total() + result,
                trace.total(),
                trace.dice(),
                OptionalInt.of(outcome),
                pointer);
    }

    @Override
    public Odds odds() {
        List<Odds.Row> rows = IntStream.range(0, outcomes.size())
                .mapToObj(i -> new Odds.Row(outcomes.get(i), rule.condition(i), rule.odds(i)))
                .toList();
        OddsValue none = rule.odds(RollRule.NO_OUTCOME);
        boolean exact = none.fraction() != null
                && rows.stream().allMatch(row -> row.chance().fraction() != null);
        return new Odds.OfRule(name, exact, pointer, rule.dice(), rows, none);
    }

    @Override
    public List<String> warnings() {
        return rule.warnings().stream()
                .map(warning -> location + ": " + warning)
                .toList();
    }
}
