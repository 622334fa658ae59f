package dev.dicelab.policies.script;

import dev.dicelab.core.game.View;

/** A compiled rule, and through it all the rules after it. */
interface Step {
    /** In place of a rule, when none decided. */
    int DEFAULT_ACTION = -1;

    int decide(View view, Desk desk);

    /** One player's working space. */
    final class Desk {
        final double[] parameters;
        final RuleFilter[] sieves;
        final int[] actions;
        final double[] byColumn = new double[Long.SIZE];
        /** The rule that is being tried, or that decided. */
        int rule;

        Desk(double[] parameters, RuleFilter[] sieves, int maxActions) {
            this.sieves = sieves;
            this.parameters = parameters.clone();
            this.actions = new int[maxActions];
        }
    }
}
