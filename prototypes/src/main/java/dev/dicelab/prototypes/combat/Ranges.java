package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Range;

/** What the figures of a finished fight or run can come to. */
final class Ranges {
    private Ranges() {}

    /** By the name of a measure, a built-in metric, or a variable that a metric's formula can read. */
    static Range of(Setup setup, String name) {
        Health hero = setup.hero().health();
        double fights = setup.enemies().size();
        return switch (name) {
            case "won", "timedOut" -> Range.SHARE;
            case "turn", "turnsPerFight" -> new Range(1, setup.maxTurns());
            case "turns" -> new Range(1, fights * setup.maxTurns());
            case "fightsWon" -> new Range(0, fights);
            case "fights", "run.fight" -> new Range(1, fights);
            case "run.fights" -> Range.only(fights);
            case "hpLeft", "hero.hp" -> new Range(0, hero.max());
            case "hero.maxHp" -> Range.only(hero.max());
            case "enemy.hp" -> new Range(0, enemiesHp(setup));
            // A hero who starts hurt can end with more HP than that. An upper end would move pinned intervals.
            case "hpLost" ->
                new Range(hero.start() - hero.max(), Double.POSITIVE_INFINITY)
                        .times(Range.only(setup.run().keepsHp() ? 1 : fights));
            case "margin" -> new Range(-enemiesHp(setup), hero.max());
            // All else is a count, or an amount that stops at 0.
            default -> Range.NOT_NEGATIVE;
        };
    }

    private static double enemiesHp(Setup setup) {
        return setup.enemies().stream()
                .mapToDouble(enemy -> enemy.health().max())
                .sum();
    }
}
