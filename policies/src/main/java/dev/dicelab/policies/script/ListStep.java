package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Formula;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.View;
import java.lang.invoke.MethodHandles;

/** How a rule decides from a list of its verb's actions. It is a template: see {@link Steps}. */
final class ListStep implements Step {
    private static final Steps.Parts PARTS = Steps.partsOf(MethodHandles.lookup());

    @Override
    public int decide(View view, Desk desk) {
        desk.rule = PARTS.rule();
        int chosen = PARTS.guard().value(view, Actions.NONE, desk.parameters) == 0 ? Actions.NONE : pick(view, desk);
        return chosen == Actions.NONE ? PARTS.next().decide(view, desk) : chosen;
    }

    private static int pick(View view, Desk desk) {
        int count = view.legal(PARTS.plan().verb(), desk.actions, 0);
        Formula best = PARTS.best();
        int chosen = Actions.NONE;
        double highest = 0;
        for (int i = 0; i < count; i++) {
            int action = desk.actions[i];
            if (PARTS.filter().value(view, action, desk.parameters) != 0) {
                if (best == null) {
                    return action;
                }
                double value = best.value(view, action, desk.parameters);
                if (chosen == Actions.NONE || value > highest) {
                    chosen = action;
                    highest = value;
                }
            }
        }
        return chosen;
    }
}
