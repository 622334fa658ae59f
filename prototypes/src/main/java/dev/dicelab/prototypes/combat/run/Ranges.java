package dev.dicelab.prototypes.combat.run;

import dev.dicelab.core.game.Range;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;

/** What the figures of a finished fight or run can come to. */
public final class Ranges {
    private Ranges() {}

    /** By the name of a measure, a built-in metric, or a variable that a metric's formula can read. */
    public static Range of(Spec spec, String name) {
        Health hero = spec.hero().health();
        boolean alone = spec.run().only() != null;
        double fights = alone ? 1 : spec.mostFights();
        double fewest = spec.hasMap() && !alone ? 0 : 1;
        boolean grows = spec.inPlay().has(Effect.Grow.class);
        double mostHp = grows ? Spec.MAX_NUMBER : hero.highestMax();
        return switch (name) {
            case "won", "timedOut" -> Range.SHARE;
            case "turn" -> new Range(fewest, spec.maxTurns());
            case "turnsPerFight" -> new Range(1, spec.maxTurns());
            case "floorsCleared" -> new Range(0, spec.floors());
            case "reachRate" -> Range.SHARE;
            case "turns" -> new Range(fewest, fights * spec.maxTurns());
            case "fightsWon" -> new Range(0, fights);
            case "fights" -> new Range(fewest, fights);
            case "run.fight" -> new Range(fewest, spec.mostFights());
            case "run.fights" -> Range.only(spec.mostFights());
            case "hpLeft", "hero.hp" -> new Range(0, mostHp);
            case "hero.maxHp" -> new Range(grows ? 1 : hero.maxFor(hero.least()), mostHp);
            case "enemy.hp", "enemies.hp" -> new Range(0, enemiesHp(spec));
            // A hero who starts hurt can end with more HP than that. An upper end would move pinned intervals.
            case "hpLost" ->
                new Range(grows || alone ? -mostHp : hero.least() - hero.maxFor(hero.least()), Double.POSITIVE_INFINITY)
                        .times(Range.only(spec.run().keepsHp() ? 1 : fights));
            case "margin" -> new Range(-enemiesHp(spec), mostHp);
            // All else is a count, or an amount that stops at 0 or at the min of its status.
            default ->
                new Range(
                        spec.quantities().stream()
                                .filter(quantity -> name.endsWith("." + quantity.word()))
                                .mapToInt(Quantity::min)
                                .min()
                                .orElse(0),
                        Double.POSITIVE_INFINITY);
        };
    }

    private static double enemiesHp(Spec spec) {
        return spec.inPlay().has(Effect.Summon.class)
                ? Double.POSITIVE_INFINITY
                : spec.hasMap()
                        ? spec.floors() * spec.hp(Health::highestMax).max().orElseThrow()
                        : spec.hp(Health::highestMax).sum();
    }
}
