package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Formula;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.View;
import java.lang.invoke.MethodHandles;

/** How a rule decides from a list of its verb's actions. It is a template: see {@link Steps}. */
final class ListStep implements Step {
    private static final Steps.Parts PARTS = Steps.partsOf(MethodHandles.lookup());

    @Override
    public int decide(View view, Workspace workspace) {
        workspace.rule = PARTS.rule();
        int chosen = PARTS.guard().value(view, Actions.NONE, workspace.parameters) == 0
                ? Actions.NONE
                : pick(view, workspace);
        return chosen == Actions.NONE ? PARTS.next().decide(view, workspace) : chosen;
    }

    private static int pick(View view, Workspace workspace) {
        int count = view.legal(PARTS.plan().verb(), workspace.actions, 0);
        Formula best = PARTS.best();
        int chosen = Actions.NONE;
        double highest = 0;
        for (int i = 0; i < count; i++) {
            int action = workspace.actions[i];
            if (PARTS.filter().value(view, action, workspace.parameters) != 0) {
                if (best == null) {
                    return action;
                }
                double value = best.value(view, action, workspace.parameters);
                if (chosen == Actions.NONE || value > highest) {
                    chosen = action;
                    highest = value;
                }
            }
        }
        return chosen;
    }
}
