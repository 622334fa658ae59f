package dev.dicelab.prototypes.combat;

import dev.dicelab.core.dice.Notation;
import dev.dicelab.core.dice.PoolPiece;
import dev.dicelab.core.dice.RollRule;
import dev.dicelab.core.dice.Table;
import dev.dicelab.core.settings.Setting;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Reads the effects that roll a table, a pool or a roll rule. */
final class GambleReader {
    static final List<String> KEYS = List.of("rows", "pool", "diceRolls");

    private static final String EFFECTS = "effects";
    private static final String OUTCOMES = "outcomes";
    private static final String PER_SUCCESS = "perSuccess";

    private final Consumer<String> notices;

    GambleReader(Consumer<String> notices) {
        this.notices = notices;
    }

    Effect read(String word, Setting value, Function<Setting, Effects> effects) {
        return switch (word) {
            case "rows" -> table(value, effects);
            case "pool" -> pool(value, effects);
            default -> rule(value, effects);
        };
    }

    private static Effect table(Setting rows, Function<Setting, Effects> effects) {
        Table table = Table.read(rows, EFFECTS);
        return gamble((luck, scratch) -> table.roll(luck), rows.items(), table::chance, effects);
    }

    private Effect rule(Setting diceRolls, Function<Setting, Effects> effects) {
        List<Setting> outcomes =
                diceRolls.allow("numRequired", "type", OUTCOMES).get(OUTCOMES).oneOrMore();
        outcomes.forEach(outcome -> outcome.allow("criteria", "isAny", "text", EFFECTS));
        RollRule rule = RollRule.read(diceRolls);
        rule.warnings().forEach(warning -> notices.accept(diceRolls.path() + ": " + warning));
        return gamble((luck, scratch) -> rule.roll(luck), outcomes, rule::chance, effects);
    }

    private static Effect pool(Setting pool, Function<Setting, Effects> effects) {
        pool.allow("count", "sides", "target", PER_SUCCESS, OUTCOMES);
        PoolPiece piece =
                PoolPiece.read(pool.with(pool.mapping().without(PER_SUCCESS).without(OUTCOMES)));
        // A pool in a fight has the limit of notation in a fight, which is below that of a piece.
        pool.get("sides").integer(2, SetupReader.MAX_NUMBER);
        if (pool.find(PER_SUCCESS).isPresent() == pool.find(OUTCOMES).isPresent()) {
            throw pool.error("say what the successes do with one of 'perSuccess' and 'outcomes'");
        }
        Notation successes = piece.notation();
        if (pool.find(PER_SUCCESS).isPresent()) {
            return new Effect.Repeat(
                    new Amount.Plain(successes), effects.apply(pool.get(PER_SUCCESS)), pool.location());
        }
        List<Setting> outcomes = pool.get(OUTCOMES).oneOrMore();
        int[] bySuccesses = new int[piece.count() + 1];
        Arrays.fill(bySuccesses, -1);
        double[] chances = new double[outcomes.size()];
        for (int outcome = 0; outcome < chances.length; outcome++) {
            for (Setting criterion : outcomes.get(outcome)
                    .allow("criteria", "text", EFFECTS)
                    .get("criteria")
                    .oneOrMore()) {
                int count = criterion.integer(0, piece.count());
                if (bySuccesses[count] >= 0) {
                    criterion.report(criterion.error("this number of successes has an outcome already"));
                }
                bySuccesses[count] = outcome;
                chances[outcome] += piece.chance(count);
            }
        }
        return gamble(
                (luck, scratch) -> bySuccesses[(int) successes.roll(luck, scratch)],
                outcomes,
                outcome -> chances[outcome],
                effects);
    }

    private static Effect gamble(
            Effect.Gamble.Roller roller,
            List<Setting> outcomes,
            IntToDoubleFunction chance,
            Function<Setting, Effects> effects) {
        return new Effect.Gamble(
                roller,
                IntStream.range(0, outcomes.size())
                        .mapToObj(i -> new Effect.Gamble.Branch(
                                chance.applyAsDouble(i),
                                effects.apply(outcomes.get(i).get(EFFECTS))))
                        .toList());
    }
}
