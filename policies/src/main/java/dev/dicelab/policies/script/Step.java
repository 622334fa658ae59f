package dev.dicelab.policies.script;

import dev.dicelab.core.game.View;

/** A compiled rule, and through it all the rules after it. */
interface Step {
    /** In place of a rule, when none decided. */
    int DEFAULT_ACTION = -1;

    int decide(View view, Workspace workspace);

    /** One player's working space. */
    final class Workspace {
        final double[] parameters;
        final RuleFilter[] filters;
        final int[] actions;
        final double[] byColumn = new double[Long.SIZE];
        /** The rule that is being tried, or that decided. */
        int rule;

        Workspace(double[] parameters, RuleFilter[] filters, int maxActions) {
            this.filters = filters;
            this.parameters = parameters.clone();
            this.actions = new int[maxActions];
        }
    }
}
