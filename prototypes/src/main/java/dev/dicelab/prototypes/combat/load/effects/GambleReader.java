package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.dice.notation.PoolPiece;
import dev.dicelab.core.dice.notation.RollRule;
import dev.dicelab.core.dice.notation.RowWeights;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Reads the effects that roll a table, a pool or a roll rule. */
public record GambleReader(Consumer<String> notices) {
    private static final Key<Setting> EFFECTS =
            Shapes.effects("What fires, in order.").needed();
    private static final Keys ROW = RowWeights.ROW.and(EFFECTS);

    private static final Keys RULE_OUTCOME = RollRule.OUTCOME.and(EFFECTS);
    private static final Key<Setting> RULE_OUTCOMES =
            RollRule.outcomes(RULE_OUTCOME).needed();
    private static final Keys RULE = RollRule.KEYS.and(RULE_OUTCOMES);

    private static final Key<Setting> CRITERIA = Key.of(
                    "criteria", Shape.oneOrMore(Shapes.NUMBER).unread(), "Numbers of successes.")
            .needed();
    private static final Keys OUTCOME = Keys.of(CRITERIA, RowWeights.TEXT, EFFECTS);
    private static final Key<Integer> SIDES = Key.of("sides", Shape.whole(2, Spec.MAX_NUMBER), "The sides of each.")
            .needed();
    private static final Key<Setting> PER_SUCCESS =
            Key.of("perSuccess", Shapes.EFFECTS, "What fires for each success.");
    private static final Key<Setting> OUTCOMES =
            Key.of("outcomes", Shape.oneOrMore(Shape.map(OUTCOME)).unread(), "What fires, by the number of successes.");
    private static final Keys POOL = PoolPiece.KEYS.and(SIDES, PER_SUCCESS, OUTCOMES);

    public static final Keys KEYS = Keys.of(
            Key.of("rows", RowWeights.rows(ROW), "A table, of which one row fires."),
            Key.of("pool", Shape.map(POOL), "Rolls dice and counts successes."),
            Key.of("diceRolls", Shape.map(RULE), "Rolls some d6 for one of several outcomes."));

    Effect read(String word, Setting value, Function<Setting, Effects> effects) {
        return switch (word) {
            case "rows" -> table(value, effects);
            case "pool" -> pool(value, effects);
            default -> rule(value, effects);
        };
    }

    private static Effect table(Setting rows, Function<Setting, Effects> effects) {
        RowWeights weights = RowWeights.read(rows, EFFECTS.name());
        return gamble((luck, scratch) -> weights.roll(luck), rows.items(), weights::chance, effects);
    }

    private Effect rule(Setting diceRolls, Function<Setting, Effects> effects) {
        List<Setting> outcomes = RULE_OUTCOMES.get(RULE.check(diceRolls)).oneOrMore();
        outcomes.forEach(RULE_OUTCOME::check);
        RollRule rule = RollRule.read(diceRolls);
        rule.warnings().forEach(warning -> notices.accept(diceRolls.path() + ": " + warning));
        return gamble((luck, scratch) -> rule.roll(luck), outcomes, rule::chance, effects);
    }

    private static Effect pool(Setting pool, Function<Setting, Effects> effects) {
        POOL.check(pool);
        PoolPiece piece = PoolPiece.read(
                pool.with(pool.mapping().without(PER_SUCCESS.name()).without(OUTCOMES.name())));
        // A pool in a fight has the limit of notation in a fight, which is below that of a piece.
        SIDES.in(pool);
        if (PER_SUCCESS.at(pool).isPresent() == OUTCOMES.at(pool).isPresent()) {
            throw pool.error("say what the successes do with one of 'perSuccess' and 'outcomes'");
        }
        Notation successes = piece.notation();
        if (PER_SUCCESS.at(pool).isPresent()) {
            return new Effect.Repeat(
                    new Amount.Plain(successes), effects.apply(PER_SUCCESS.get(pool)), pool.location());
        }
        List<Setting> outcomes = OUTCOMES.get(pool).oneOrMore();
        int[] bySuccesses = new int[piece.count() + 1];
        Arrays.fill(bySuccesses, -1);
        double[] chances = new double[outcomes.size()];
        for (int outcome = 0; outcome < chances.length; outcome++) {
            for (Setting criterion :
                    CRITERIA.get(OUTCOME.check(outcomes.get(outcome))).oneOrMore()) {
                int count = criterion.integer(0, piece.count());
                if (bySuccesses[count] >= 0) {
                    criterion.report("this number of successes has an outcome already");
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
                                chance.applyAsDouble(i), effects.apply(EFFECTS.get(outcomes.get(i)))))
                        .toList());
    }
}
